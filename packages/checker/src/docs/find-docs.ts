import { statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { readSource } from '../read-source.ts';
import type { DocsSource } from './audit.ts';

const DOCS_FILES = '**/*.{md,mdx,markdown,doc.mjs,doc.js}';
// These describe versions other than the one installed.
const HISTORY =
  /(?:^|\/)(?:change-?log|changes|codemods?|history|releases?|migrat\w+|upgrad\w+|breaking|versioned_docs)[^/]*(?:\/|$)|(?:^|\/)(?:archive|blog|proposals|rfcs)\//i;

interface ReadOptions {
  readonly mayBeEmpty?: boolean;
  /** Gives every changelog and migration guide that is named, with `isHistory`. */
  readonly marksHistory?: boolean;
}

/**
 * Reads the docs that each file, folder or glob names, from the first of `bases` where it names any, and one that
 * starts with `!` excludes. A folder gives every Markdown, MDX and `.doc.mjs` file in it, apart from changelogs and
 * migration guides.
 */
export function readDocs(
  patterns: readonly string[],
  bases: readonly string[],
  { mayBeEmpty = false, marksHistory = false }: ReadOptions = {},
): DocsSource[] {
  const excluded = new Set(
    patterns
      .filter((pattern) => pattern.startsWith('!'))
      .flatMap((pattern) => bases.flatMap((base) => match(pattern.slice(1), base, true))),
  );
  const paths = patterns
    .filter((pattern) => !pattern.startsWith('!'))
    .flatMap((pattern) => {
      const found = bases.map((base) => match(pattern, base, marksHistory)).find((files) => files.length > 0);
      if (!found && !mayBeEmpty) {
        throw new Error(`Expected Markdown, MDX or .doc.mjs files at ${pattern}, but there are none.`);
      }
      return found?.toSorted() ?? [];
    });
  return [...new Set(paths)]
    .filter((path) => !excluded.has(path))
    .map((path) => {
      const nearby = relative(bases[0] ?? '.', path);
      return {
        name: nearby.startsWith('..') ? path : nearby,
        path,
        text: readSource(path),
        ...(marksHistory && HISTORY.test(nearby) && { isHistory: true }),
      };
    });
}

function match(pattern: string, base: string, withHistory: boolean): string[] {
  const path = resolve(base, pattern);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return [path];
  if (stats) {
    const files = globSync(DOCS_FILES, { cwd: path, ignore: ['**/node_modules/**'] });
    return files.filter((file) => withHistory || !HISTORY.test(file)).map((file) => join(path, file));
  }
  // The folders before the first wildcard are taken as they are, brackets and all.
  const [, fixed = '', rest = pattern] = /^([^*?{]*\/)?(.*)$/s.exec(pattern) ?? [];
  const cwd = isAbsolute(fixed) ? fixed : join(base, fixed);
  const ignore = rest.includes('node_modules') ? [] : ['**/node_modules/**'];
  return globSync(rest, { cwd, ignore })
    .filter((file) => /\.(?:mdx?|markdown|txt|doc\.[cm]?js)$/.test(file))
    .map((file) => join(cwd, file));
}
