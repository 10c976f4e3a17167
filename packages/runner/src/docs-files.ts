import { readFileSync, realpathSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { isAgentInstructions } from '@vibegate/agents/internal';
import { isWithin, type Tree } from '@vibegate/runs/internal';
import { globSync } from 'tinyglobby';
import { ScriptError } from './run-script.ts';
import type { TargetSettings } from './settings.ts';

/** Where a workspace has the docs files, laid out as in the repository so that their links hold. */
export const DOCS_FOLDER = 'library-docs';

export interface DocsFiles {
  /** By their path in the repository. */
  readonly files: Tree;
  /** Those of the paths that are links to another of them. */
  readonly links: ReadonlySet<string>;
}

const MARKDOWN = /\.(mdx?|markdown)$/i;
const DOCS_FILE = /\.(mdx?|markdown|txt)$/i;
const NEVER_DOCS = ['**/node_modules/**', '**/.git/**'];

/** The files that a target's `docs.files` names under `repository`. None where its docs are not files. */
export function readDocsFiles(
  repository: string,
  { name, docs }: Pick<TargetSettings, 'name' | 'docs'>,
): DocsFiles {
  const root = realpathSync(repository);
  const globs = docs?.files ?? [];
  const ignore = [...NEVER_DOCS, ...globs.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : []))];
  const matches = globs
    .filter((glob) => !glob.startsWith('!'))
    .flatMap((glob) => {
      const found = match(glob, { cwd: root, ignore });
      if (found.length > 0) return found;
      throw new ScriptError(
        `Expected ${glob}, in docs.files of ${name}, to match a committed .md, .mdx, .markdown or .txt file, but it matches none. ${advise(glob, root, ignore)}`,
      );
    });

  const paths = [...new Set(matches)].toSorted();
  const links = new Set<string>();
  for (const path of paths) {
    const real = realpathSync(join(root, path));
    const source = relative(root, real);
    if (source === path) continue;
    if (!paths.includes(source)) {
      const remedy = isWithin(real, root)
        ? `${source}, which is the file that a fix would edit. Add that to docs.files.`
        : `a file outside the repository. Leave it out, with "!${path}".`;
      throw new ScriptError(`${path}, in docs.files of ${name}, is a link to ${remedy}`);
    }
    links.add(path);
  }
  return { files: new Map(paths.map((path) => [path, readFileSync(join(root, path))])), links };
}

/** The Markdown files of a package that differ from every file that agents are given, and so could contradict them. */
export function findOtherDocs(packed: Tree, given: Tree): string[] {
  if (given.size === 0) return [];
  const contents = [...given.values()];
  return [...packed]
    .filter(([path, content]) => MARKDOWN.test(path) && !contents.some((each) => each.equals(content)))
    .map(([path]) => path);
}

/** An agent's program would load a file such as `AGENTS.md` by itself, and that is written for contributors. */
function match(
  glob: string,
  options: { cwd: string; ignore: readonly string[]; caseSensitiveMatch?: boolean },
): string[] {
  return globSync(glob, { ...options, expandDirectories: false }).filter(
    (path) => DOCS_FILE.test(path) && !isAgentInstructions(basename(path)),
  );
}

function advise(glob: string, cwd: string, ignore: readonly string[]): string {
  if (match(glob, { cwd, ignore: NEVER_DOCS }).length > 0) {
    return 'A glob with "!" excludes all that it names.';
  }
  const [recased] = match(glob, { cwd, ignore, caseSensitiveMatch: false });
  if (recased !== undefined) return `Mind the capitals: there is ${recased}.`;
  const inFolder = `${glob.replace(/\/$/, '')}/**/*.md`;
  return match(inFolder, { cwd, ignore }).length > 0
    ? `For the files in a folder, write ${inFolder}.`
    : "Globs start at the repository's root, and what the build generates does not count.";
}
