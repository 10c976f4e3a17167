import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';

/** Marks a folder of generated tasks, and says how they were made. */
export const GENERATION_FILE = 'generation.json';

const NEVER_COPIED =
  /^(\.(git|hg|svn|jj|history|idea|cache|turbo|next|nuxt|vibegate|env|env\..*)|.*(\.(map|tsbuildinfo|orig|rej|bak|sw[op]|tgz)|~))$/;
// Only beside a package's own files: deeper down, these are ordinary names for source.
const BUILD_FOLDERS = new Set(['dist', 'build', 'out', 'coverage']);
const EMITTED = /\.(?:([cm]?)jsx?|d\.([cm]?)ts)$/;

export interface ProjectFiles {
  readonly files: string[];
  readonly symlinks: string[];
  /** Each `node_modules` folder. */
  readonly installs: string[];
}

interface IgnoreFile {
  readonly prefix: string;
  readonly rules: Ignore;
}

/**
 * What a copy of the project needs, without the history, backups and build output from which an agent could read the
 * original. Git is not asked, since its answer depends on each machine's own ignore rules.
 */
export function listFiles(project: string, outputFolders: readonly string[]): ProjectFiles {
  const found: ProjectFiles = { files: [], symlinks: [], installs: [] };
  visit('', []);
  return found;

  function visit(prefix: string, inherited: readonly IgnoreFile[]): void {
    const entries = readdirSync(join(project, prefix), { withFileTypes: true });
    const names = new Set(entries.map(({ name }) => name));
    if (names.has(GENERATION_FILE) && names.has('base')) return;
    const isPackage = prefix === '' || names.has('package.json');
    const ignoreFiles = names.has('.gitignore') ? [...inherited, readIgnoreFile(project, prefix)] : inherited;

    for (const entry of entries) {
      const { name } = entry;
      const path = prefix + name;
      if (name === 'node_modules') {
        if (statSync(join(project, path), { throwIfNoEntry: false })?.isDirectory()) {
          found.installs.push(path);
        }
        continue;
      }
      if (NEVER_COPIED.test(name) || isIgnored(entry.isDirectory() ? `${path}/` : path, ignoreFiles)) {
        continue;
      }
      if (entry.isSymbolicLink()) found.symlinks.push(path);
      else if (entry.isFile() && !isEmitted(name, names)) found.files.push(path);
      else if (entry.isDirectory() && !(isPackage && BUILD_FOLDERS.has(name))) {
        if (!outputFolders.includes(join(project, path))) visit(`${path}/`, ignoreFiles);
      }
    }
  }
}

function readIgnoreFile(project: string, prefix: string): IgnoreFile {
  const text = readFileSync(join(project, prefix, '.gitignore'), 'utf8');
  return { prefix, rules: ignore({ ignorecase: false }).add(text) };
}

function isIgnored(path: string, ignoreFiles: readonly IgnoreFile[]): boolean {
  const verdicts = ignoreFiles.map(({ prefix, rules }) => rules.test(path.slice(prefix.length)));
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

function isEmitted(name: string, siblings: ReadonlySet<string>): boolean {
  if (!EMITTED.test(name)) return false;
  const source = name.replace(EMITTED, '.$1$2ts');
  return siblings.has(source) || siblings.has(`${source}x`);
}
