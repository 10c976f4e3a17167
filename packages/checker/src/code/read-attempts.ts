import { dirname, relative, resolve } from 'node:path';
import { importedSpecifiers, isTypeScript, type Files } from '../compiler/placement.ts';
import { readSource } from '../read-source.ts';
import {
  byRealPaths,
  expand,
  isFile,
  placeIn,
  whyUnchecked,
  withRelativeImports,
  type PathsResult,
} from './check-paths.ts';

/** A file on disk with the scripts and style sheets that it imports by relative paths. */
export interface StoredAttempt {
  /** Under the path that was given. */
  readonly file: string;
  /** Ready for `check`. */
  readonly files: Files;
  /** For each key of `files`, the path to show a user. */
  readonly shownPaths: Readonly<Record<string, string>>;
}

export interface StoredAttempts extends Pick<PathsResult, 'notMeasured'> {
  readonly attempts: readonly StoredAttempt[];
}

/** A file that another of them imports is a part of that attempt, and no attempt of its own. */
export function readAttempts(
  project: string,
  library: string | null,
  paths: readonly string[],
): StoredAttempts {
  const given = byRealPaths(
    paths.flatMap((path) =>
      expand(path, library).filter((file) => file === path || !/\.d\.[cm]?ts$/.test(file)),
    ),
  );
  const read = [...given]
    .filter(([real]) => isTypeScript(real))
    .map(([real, file]) => ({ real, file, sources: withStyleSheets(withRelativeImports(real)) }));
  // Of files that import each other, the first stands for all.
  const entries = read.filter(
    (each, index) =>
      !read.some(
        (other, otherIndex) =>
          other !== each &&
          other.sources.has(each.real) &&
          (otherIndex < index || !each.sources.has(other.real)),
      ),
  );
  return {
    attempts: entries.map(({ real, file, sources }) => {
      const placeOf = placeIn(project, real);
      const shown = (source: string): string => given.get(source) ?? relative('.', source);
      return {
        file,
        files: Object.fromEntries([...sources].map(([source, text]) => [placeOf(source), text])),
        shownPaths: Object.fromEntries([...sources.keys()].map((source) => [placeOf(source), shown(source)])),
      };
    }),
    notMeasured: [...given]
      .filter(([real]) => !read.some(({ sources }) => sources.has(real)))
      .map(([real, file]) => ({ file, reason: whyUnchecked(real) })),
  };
}

function importedSheets(file: string, text: string): string[] {
  if (!file.endsWith('.css')) return importedSpecifiers(text).filter((each) => /^\..*\.css$/.test(each));
  // In CSS a bare name is relative too.
  const rules = text
    .replaceAll(/\/\*[^]*?\*\//g, '')
    .matchAll(/@import\s*(?:url\(\s*)?['"]?([^'"()\n;]+\.css)/g);
  return [...rules].map(([, each = '']) => each);
}

function withStyleSheets(scripts: ReadonlyMap<string, string>): Map<string, string> {
  const sources = new Map(scripts);
  for (const [file, text] of sources) {
    for (const specifier of importedSheets(file, text)) {
      const sheet = resolve(dirname(file), specifier);
      if (!sources.has(sheet) && isFile(sheet)) {
        sources.set(sheet, readSource(sheet));
      }
    }
  }
  return sources;
}
