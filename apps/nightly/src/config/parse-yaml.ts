import {
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  parseDocument,
  Parser,
  visit,
  type Document,
} from 'yaml';

export const DEEPEST = 100;
export const MOST_ALIASES = 10_000;
export const MOST_VALUES = 100_000;
export const MOST_LINES = 200_000;

const HINTS = [
  [/\u00A0/, 'That line has a no-break space. Type a plain one.'],
  [/^```/, 'That line is a Markdown code fence. Delete it.'],
] as const;

/** Every value stays text, so that an id such as `404` or `no` is read as it was typed. */
export function parseYaml(typed: string): unknown {
  // YAML counts a lone carriage return as a line break, and this parser does not.
  const text = typed.replaceAll(/\r\n?/g, '\n');
  assertFits(text);
  const document = parseDocument(text, {
    schema: 'failsafe',
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error) {
    const line = text.split('\n')[(error.linePos?.[0].line ?? 0) - 1];
    const [, hint = ''] = HINTS.find(([sign]) => sign.test(line ?? '')) ?? [];
    throw new Error(`${error.message}${hint}`.trim(), { cause: error });
  }
  assertUniqueKeys(document, text);
  assertAliasesFit(document.contents);
  return document.toJS({ maxAliasCount: -1, reviver: (_, value) => (value === '' ? undefined : value) });
}

/** Stops the parser before it has built a tree that is too deep to walk, or too large to hold. */
function assertFits(text: string): void {
  if (text.replace(/\n$/, '').split('\n', MOST_LINES + 1).length > MOST_LINES) {
    throw new Error(`it has more than ${MOST_LINES} lines.`);
  }
  const parser = new Parser();
  let values = 0;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document, and the value being read.
    if (parser.stack.length > DEEPEST + 2) {
      throw new Error(`it is nested more than ${DEEPEST} deep on line ${lineAt(text, parser.offset)}.`);
    }
    if (/^[-:,?]$/.test(lexeme) && ++values > MOST_VALUES) throw tooMany('');
  }
}

/** The library's own check takes time with the square of a mapping's size. */
function assertUniqueKeys(document: Document, text: string): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((item) => item.key).filter((each) => isScalar(each))) {
        if (seen.has(key.value)) {
          throw new Error(
            `the key "${key.source}" is repeated on line ${lineAt(text, key.range?.[0] ?? 0)}.`,
          );
        }
        seen.add(key.value);
      }
    },
  });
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

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

function tooMany(how: string): Error {
  return new Error(`it holds more than ${MOST_VALUES} values${how}.`);
}
