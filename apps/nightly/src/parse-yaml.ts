import { isAlias, isCollection, isNode, isPair, Lexer, parseDocument, Parser } from 'yaml';

export const DEEPEST = 100;
export const MOST_ALIASES = 10_000;
export const MOST_VALUES = 250_000;

/** Every value stays text, so that an id such as `404` or `no` is read as it was typed. */
export function parseYaml(typed: string): unknown {
  // YAML counts a lone carriage return as a line break, and this parser does not.
  const text = typed.replaceAll(/\r\n?/g, '\n');
  assertFits(text);
  const document = parseDocument(text, { schema: 'failsafe', merge: true, logLevel: 'error' });
  const [error] = document.errors;
  if (error) {
    const line = text.split('\n')[(error.linePos?.[0].line ?? 0) - 1];
    const hint = line?.includes('\u00A0') ? 'That line has a no-break space. Type a plain one.' : '';
    throw new Error(`${error.message}${hint}`.trim(), { cause: error });
  }
  assertAliasesFit(document.contents);
  return document.toJS({ maxAliasCount: -1, reviver: (_, value) => (value === '' ? undefined : value) });
}

/** Stops the parser before it has built a tree that is too deep to walk, or too large to hold. */
function assertFits(text: string): void {
  const parser = new Parser();
  let values = 0;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document, and the value being read.
    if (parser.stack.length > DEEPEST + 2) {
      const line = text.slice(0, parser.offset).split('\n').length;
      throw new Error(`it is nested more than ${DEEPEST} deep on line ${line}.`);
    }
    if (/^[-:,?]$/.test(lexeme) && ++values > MOST_VALUES) throw tooMany('');
  }
}

/** The library's own limit refuses an anchor that a hundred prompts share. What matters is how much the aliases stand for. */
function assertAliasesFit(root: unknown): void {
  const sizes = new Map<string, number>();
  let aliases = 0;
  const sizeOf = (node: unknown): number => {
    if (isPair(node)) return sizeOf(node.key) - 1 + sizeOf(node.value);
    if (isAlias(node)) {
      if (++aliases > MOST_ALIASES) throw new Error(`it has more than ${MOST_ALIASES} aliases.`);
      return sizes.get(node.source) ?? 1;
    }
    const anchor = isNode(node) ? node.anchor : undefined;
    // An alias inside its own anchor never ends.
    if (anchor) sizes.set(anchor, Infinity);
    const items: readonly unknown[] = isCollection(node) ? node.items : [];
    const size = items.reduce<number>((sum, item) => sum + sizeOf(item), 1);
    if (anchor) sizes.set(anchor, size);
    return size;
  };
  if (sizeOf(root) > MOST_VALUES) throw tooMany(', with its aliases written out');
}

function tooMany(how: string): Error {
  return new Error(`it holds more than ${MOST_VALUES} values${how}.`);
}
