import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Finding } from '@vibegate/signature';
import { globSync } from 'tinyglobby';
import { importedSpecifiers, isTypeScript, readIfPresent, type Files } from '../compiler/placement.ts';
import { belongsTo } from '../library/library-package.ts';
import { readSource } from '../read-source.ts';
import { orUnmeasured } from '../unmeasured.ts';
import { isJavaScript, type CheckResult } from './check-files.ts';
import type { Mask } from './mask.ts';

export interface PathsResult {
  /** The files that were checked, under the paths that were given. */
  readonly files: readonly string[];
  readonly findings: readonly Finding[];
  readonly masks: readonly Mask[];
  readonly notMeasured: readonly { readonly file: string; readonly reason: string }[];
  /** Source files of the project that add to the library's types. Only declaration files apply to every check. */
  readonly unappliedDeclarations: readonly string[];
}

interface Setting {
  readonly project: string;
  readonly library: string | null;
  /** Those that the tsconfig includes. */
  readonly sourceFiles: readonly string[];
  readonly check: (files: Files) => Promise<CheckResult>;
}

const MOST_FILES = 10_000;
const JSX_IS_OFF = 'TS17004';
const SOURCE_FILES = '**/*.{ts,tsx,mts,cts,jsx,js,mjs,cjs}';
const IMPORT_ENDINGS = ['', '.ts', '.tsx', '.d.ts', '/index.ts', '/index.tsx'];
// A file from elsewhere is laid under this folder of the project, where it finds the project's packages.
const OUTSIDE = 'vibegate-outside';

export async function checkPaths(setting: Setting, paths: readonly string[]): Promise<PathsResult> {
  const byRealPath = byRealPaths(paths.flatMap((path) => expand(path, setting.library)));
  const results = await Promise.all([...byRealPath].map(([real, file]) => checkOne(setting, real, file)));
  return {
    files: results.flatMap(({ files }) => files ?? []),
    findings: results.flatMap(({ findings }) => findings ?? []),
    masks: results.flatMap(({ masks }) => masks ?? []),
    notMeasured: results.flatMap(({ notMeasured }) => notMeasured ?? []),
    unappliedDeclarations: results.some(({ findings }) => findings?.some(({ about }) => about))
      ? findAugmentations(setting)
      : [],
  };
}

/** Each file once, under the path that was given. All of them will be in memory together. */
export function byRealPaths(files: readonly string[]): Map<string, string> {
  const found = new Map(files.map((file) => [realpathSync(file), file]));
  if (found.size <= MOST_FILES) return found;
  throw new Error(`Expected at most ${MOST_FILES} files at once, but got ${found.size}. Name fewer.`);
}

function findAugmentations({ project, library, sourceFiles }: Setting): string[] {
  const augments = (text: string): boolean =>
    [...text.matchAll(/^[^\S\r\n]*declare module ['"]([^'"]+)/gm)].some(([, specifier = '']) =>
      belongsTo(library, specifier),
    );
  return sourceFiles
    .filter((file) => augments(readIfPresent(file) ?? ''))
    .map((file) => relative(project, file));
}

export function expand(path: string, library: string | null): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${path} does not exist.`);
  if (!stats.isDirectory()) return [path];
  // Plain JavaScript in a folder is mostly tools' configs, which are no attempt unless they import the library.
  const isAttempt = (file: string): boolean =>
    !/\.[cm]?js$/.test(file) ||
    importedSpecifiers(readSource(join(path, file))).some((each) => belongsTo(library, each));
  const files = globSync(SOURCE_FILES, { cwd: path, ignore: ['**/node_modules/**'] }).filter(isAttempt);
  if (files.length === 0) throw new Error(`Expected .ts or .tsx files in ${path}, but it has none.`);
  return files.toSorted().map((file) => join(path, file));
}

async function checkOne(
  { project, check }: Setting,
  real: string,
  file: string,
): Promise<Partial<PathsResult>> {
  const notMeasured = (reason: string): Partial<PathsResult> => ({ notMeasured: [{ file, reason }] });
  if (!isTypeScript(real)) return notMeasured(whyUnchecked(real));

  const isInside = real.startsWith(`${project}/`);
  const placeOf = placeIn(project, real);
  const sources = isInside ? new Map([[real, readSource(real)]]) : withRelativeImports(real);
  const result = await orUnmeasured(
    check(Object.fromEntries([...sources].map(([source, text]) => [placeOf(source), text]))),
  );
  if ('unmeasured' in result) return notMeasured(result.unmeasured);
  if (result.findings.some(({ code }) => code === JSX_IS_OFF)) {
    return notMeasured('it has JSX, but the tsconfig does not set "jsx"');
  }
  const own = <Item extends { readonly file: string }>(items: readonly Item[]): Item[] =>
    items.filter((item) => item.file === placeOf(real)).map((item) => ({ ...item, file }));

  const findings = own(result.findings).map((each) => ({
    ...each,
    message: each.message.replaceAll(`${OUTSIDE}/`, '/'),
  }));
  // A file of types or re-exports is no answer to a prompt, but there is something in it to check.
  const isBlank =
    result.isEmpty &&
    findings.length === 0 &&
    !/^[^\S\r\n]*(?:export|declare|interface|type|\/\/\/)\s+(?!\{\s*\})/m.test(sources.get(real) ?? '');
  return isBlank ? notMeasured('it has no code') : { files: [file], findings, masks: own(result.masks) };
}

export function whyUnchecked(file: string): string {
  return isJavaScript(file) ? 'JavaScript is not checked' : 'it is not a .ts or .tsx file';
}

/** Where in the project the files of the attempt that starts at `entry` are laid. */
export function placeIn(project: string, entry: string): (source: string) => string {
  return (source) => (entry.startsWith(`${project}/`) ? relative(project, source) : join(OUTSIDE, source));
}

export function withRelativeImports(entry: string): Map<string, string> {
  const sources = new Map([[entry, readSource(entry)]]);
  for (const [file, text] of sources) {
    for (const specifier of importedSpecifiers(text).filter((each) => each.startsWith('.'))) {
      const base = resolve(dirname(file), specifier.replace(/\.jsx?$/, ''));
      const found = IMPORT_ENDINGS.map((ending) => base + ending).find(
        (path) => (isTypeScript(path) || path.endsWith('.json')) && isFile(path),
      );
      if (found !== undefined && !sources.has(found)) sources.set(found, readSource(found));
    }
  }
  return sources;
}

/** `statSync` alone throws for a path that leads through a file, as `a.css/index.ts` does. */
export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
