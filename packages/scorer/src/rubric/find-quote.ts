/** As much of a quote as stands on one line, written as it is there. */
export interface QuotePart {
  readonly line: number;
  readonly text: string;
}

const ELISION = /\s*(?:…|\.\.\.(?![\w$(]))\s*/;
// Enough for a long element, and too few to find the pieces of a shortened quote by chance.
const MAX_LINES = 60;

/**
 * Finds a quote that starts on one of the lines from `first` to `last`, and may run on below. Spacing and the kind of
 * quotation mark may differ, and `...` may stand for what is left out. Every word must be there, in order.
 */
export function findQuote(
  lines: readonly string[],
  first: number,
  last: number,
  quoted: string,
): QuotePart[] {
  if (lines[first - 1] === undefined) return [];
  const text = lines.slice(first - 1, last + MAX_LINES).join('\n');
  const limit = lines.slice(first - 1, last).join('\n').length;
  for (const pieces of readingsOf(quoted.trim())) {
    const spans = findPieces(text, pieces);
    if (!spans[0] || spans[0].index >= limit) continue;
    return spans.flatMap(({ index, found }) => {
      const start = first + text.slice(0, index).split('\n').length - 1;
      return found
        .split('\n')
        .map((part, offset) => ({ line: start + offset, text: part.trim() }))
        .filter((part) => part.text !== '');
    });
  }
  return [];
}

/** The most literal first. */
function readingsOf(quoted: string): string[][] {
  const bare = quoted.replace(/^`+([^]*?)`+$/, '$1');
  // `<Card>` is how one names a tag that has more on it.
  const unclosed = bare.replace(/^(<[^<]*?)\s*\/?>$/, '$1');
  return [[quoted], bare.split(ELISION), unclosed.split(ELISION)].map((pieces) =>
    pieces.filter((piece) => piece.trim() !== ''),
  );
}

function findPieces(text: string, pieces: readonly string[]): { index: number; found: string }[] {
  const spans: { index: number; found: string }[] = [];
  let from = 0;
  for (const piece of pieces) {
    const pattern = patternOf(piece);
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    if (!match) return [];
    spans.push({ index: match.index, found: match[0] });
    from = pattern.lastIndex;
  }
  return spans;
}

function patternOf(piece: string): RegExp {
  const tokens = (piece.match(/\w+|\S/gu) ?? []).map((token) => {
    if (/^\w/.test(token)) return `\\b${token}\\b`;
    return /['"`]/.test(token) ? '[\'"`]' : token.replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
  });
  return new RegExp(tokens.join('\\s*'), 'g');
}
