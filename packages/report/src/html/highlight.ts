import type { Element } from 'hast';
import { h } from 'hastscript';
import jsTokens from 'js-tokens';

const KEYWORDS = new Set(
  `as async await break case catch class const continue default else export extends false finally for from function if
  import in interface let new null of readonly return switch throw true try type typeof undefined var while`.split(
    /\s+/,
  ),
);

/** JavaScript or TypeScript, a list of coloured pieces to a line. Put together, they are the text that came in. */
export function highlight(source: string): (Element | string)[][] {
  let line: (Element | string)[] = [];
  const lines = [line];
  let previous = '';
  for (const { type, value } of jsTokens(source, { jsx: true })) {
    const colour = colourOf(type, value, previous);
    for (const [index, piece] of value.split('\n').entries()) {
      if (index > 0) lines.push((line = []));
      if (piece !== '') line.push(colour === null ? piece : h('span', { class: colour }, piece));
    }
    previous = value;
  }
  return lines;
}

function colourOf(type: string, value: string, previous: string): string | null {
  if (type.endsWith('Comment')) return 'comment';
  if (/String|Template/.test(type)) return 'string';
  if (type === 'JSXIdentifier') return ['<', '/', '.'].includes(previous) ? 'tag' : null;
  return type === 'IdentifierName' && previous !== '.' && KEYWORDS.has(value) ? 'keyword' : null;
}
