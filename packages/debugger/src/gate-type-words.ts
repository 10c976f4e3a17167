import { decodeText, readTree } from '@vibegate/runs/internal';
import { wordsOf } from './gate-words.ts';

const STRING_OR_COMMENT = /('(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g;

/** The names and literals in the declarations of an installed library. A comment is prose, so it is left out. */
export async function readTypeWords(libraryFolder: string | null): Promise<Set<string>> {
  const files = libraryFolder === null ? [] : [...(await readTree(libraryFolder))];
  const declarations = files.filter(([path]) => /\.d\.[cm]?ts$/.test(path));
  return new Set(
    declarations.flatMap(([, content]) => wordsOf(decodeText(content).replaceAll(STRING_OR_COMMENT, ' $1 '))),
  );
}
