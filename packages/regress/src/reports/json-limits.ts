import { MOST_ITEMS, NESTING_LIMIT, ReportError } from './reported-test.ts';

/** `JSON.parse` builds all that it is given, which for a text of brackets is thirty times its size. */
export function assertJsonFits(text: string): void {
  let [depth, items] = [0, 0];
  for (let index = 0; index < text.length; index += 1) {
    const character = text[index];
    if (character === '"') {
      for (index += 1; index < text.length && text[index] !== '"'; index += text[index] === '\\' ? 2 : 1);
    } else if (character === ']' || character === '}') depth -= 1;
    else if (character === '[' || character === '{') {
      if (++depth > NESTING_LIMIT) throw new ReportError(`nests its values more than ${NESTING_LIMIT} deep.`);
      if (++items > MOST_ITEMS) {
        throw new ReportError(
          `has more than ${MOST_ITEMS} objects and lists. Split the suite, or leave its coverage out.`,
        );
      }
    }
  }
}
