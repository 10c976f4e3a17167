import { stripVTControlCharacters } from 'node:util';

/**
 * What is printed holds text from agents, compilers and strangers, and must drive neither a terminal nor a CI runner.
 * Actions takes a command from a line that begins with `::` after any white space, and from `##[` anywhere.
 */
export function inertText(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/(?![\n\t])\p{Cc}/gu, ' ')
    .replaceAll(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

/** The same guard, by escapes that leave the value as it is. No line of JSON can begin with `::`. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll(
    /[\u007F-\u009F\u2028\u2029]|(?<=##)\[/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
