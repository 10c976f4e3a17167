import { belongsTo } from '../library/library-package.ts';
import { linesMarkedWrong, marksAsWrong } from './counterexamples.ts';
import type { Snippet } from './docs-page.ts';

export interface ImportStatement {
  readonly specifier: string;
  /** Every word before `from`, which takes in the imported names and the local ones. */
  readonly words: readonly string[];
}

const IMPORT =
  /\bimport\s*((?:type\s+)?(?:[\w$]+\s*,?\s*)?(?:\{[^{}]*\}\s*|\*\s*as\s+[\w$]+\s*)?from\s*)?(['"])([\w@./~#-]+)\2/g;

const REQUIRE =
  /(?:\b(?:const|let|var|import)\s+([\w$]+|\{[^{}]*\})\s*=\s*)?(?<![\w$.])(?:require|(?<=await )import)\(\s*(['"])([\w@./~#-]+)\2\s*\)/g;

/** The import statements and calls of `require` anywhere in a text, apart from those shown as mistakes. */
export function findImports(text: string): Snippet[] {
  const lines = text.split('\n');
  const wrong = linesMarkedWrong(text);
  return matchImports(text).flatMap(({ 0: code, index }) => {
    const line = text.slice(0, index).split('\n').length;
    return wrong.has(line - 1) || marksAsWrong(lines[line - 1] ?? '') ? [] : [{ code, line }];
  });
}

export function readImports(code: string): ImportStatement[] {
  return matchImports(code).map(([, clause = '', , specifier = '']) => ({
    specifier,
    words: clause.match(/[\w$]+/g) ?? [],
  }));
}

/** Whether these statements import the name, and only from other packages. */
export function isForeign(library: string, shown: readonly ImportStatement[], name: string): boolean {
  const homes = shown.filter(({ words }) => words.includes(name));
  return homes.length > 0 && !homes.some(({ specifier }) => belongsTo(library, specifier));
}

function matchImports(text: string): RegExpExecArray[] {
  return [...text.matchAll(IMPORT), ...text.matchAll(REQUIRE)];
}
