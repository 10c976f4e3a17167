import { stripVTControlCharacters } from 'node:util';

const MAX_LENGTH = 400;

/** The last lines of a program's output as one short line, without stack frames. Only whole words, since half a key would escape redaction. */
export function lastWords(output: string): string {
  const line = stripVTControlCharacters(output)
    .split('\n')
    .filter((text) => /\w/.test(text) && !/^\s+at /.test(text))
    .slice(-4)
    .join(' ')
    .replaceAll(/\s+/g, ' ')
    .trim();
  if (line.length <= MAX_LENGTH) return line;
  return `${line.slice(0, line.lastIndexOf(' ', MAX_LENGTH) + 1)}…`;
}
