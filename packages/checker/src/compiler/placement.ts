import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { mayReachGlobally } from './global-reach.ts';

/** Text by path, relative to the project. */
export type Files = Readonly<Record<string, string>>;

/** One of an attempt's files, and where the compiler finds it. */
export interface PlacedFile {
  readonly path: string;
  readonly location: string;
  readonly text: string;
}

// No attempt can import a name that it cannot guess.
const MARK = `-${randomUUID().slice(0, 8)}-`;
const MARKS = new RegExp(`${MARK}\\d+`, 'g');

export function placeAlone(project: string, files: Files): PlacedFile[] {
  return Object.entries(files).map(([path, text]) => ({ path, location: join(project, path), text }));
}

/** Only a lone module can share a program: the files of a larger attempt must find each other by their own names. */
export function canShare(files: Files): boolean {
  const [only, another] = Object.entries(files).filter(([path]) => !path.endsWith('.css'));
  if (!only || another) return false;
  const [path, text] = only;
  return (
    isTypeScript(path) &&
    !/\.d\.(\w+\.)?[cm]?ts$/.test(path) &&
    !mayReachGlobally(text) &&
    !mayImport(text, path)
  );
}

/** The file stays in its folder, so its imports resolve as before. Unless it is on disk as it is, it gets a new name. */
export function placeAmongOthers(project: string, files: Files, index: number): PlacedFile[] {
  return placeAlone(project, files)
    .filter(({ path }) => isTypeScript(path))
    .map((file) =>
      readIfPresent(file.location) === file.text
        ? file
        : { ...file, location: file.location.replace(/\.\w+$/, `${MARK}${index}$&`) },
    );
}

export function isRenamed({ location }: PlacedFile): boolean {
  return location.includes(MARK);
}

export function withOwnNames(text: string): string {
  return text.replaceAll(MARKS, '');
}

/** Whether code may import the file at this path. It errs towards yes. */
export function mayImport(text: string, path: string): boolean {
  const name = basename(path).replace(/\.\w+$/, '');
  return importedSpecifiers(text).some((specifier) =>
    name === 'index' ? /^(?:[.~#]|@\/)/.test(specifier) : basename(specifier).replace(/\.\w+$/, '') === name,
  );
}

export function importedSpecifiers(text: string): string[] {
  return [...text.matchAll(/\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)/g)].map(([, each = '']) => each);
}

export function isTypeScript(path: string): boolean {
  return /\.(tsx|[cm]?ts)$/.test(path);
}

export function readIfPresent(file: string): string | undefined {
  try {
    // Most are absent, and asking costs far less than an exception.
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}
