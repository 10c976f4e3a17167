import { parse, printParseErrorCode, visit } from 'jsonc-parser';

export const DEEPEST = 100;
const OPTIONS = { allowTrailingComma: true };
// What a chat or a word processor puts in, and an editor hardly shows.
const LOOK_ALIKES = { 'a no-break space': /\u00A0/, 'a curly quote': /[“”‘’]/, 'a backtick': /`/ };

/** Reads JSON as people save it, with comments or trailing commas. An error's message is a clause to put after the file's name. */
export function parseJson(text: string, mostValues = Infinity): unknown {
  if (text.trim() === '') throw new Error('it is empty.');
  let [depth, values] = [0, 0];
  const count = (): void => {
    if (++values > mostValues) throw new Error(`it holds more than ${mostValues} values.`);
  };
  const enter = (_offset: number, _length: number, line: number): void => {
    count();
    if (++depth > DEEPEST) throw new Error(`it is nested more than ${DEEPEST} deep on line ${line + 1}.`);
  };
  const leave = (): void => void depth--;
  const onError = (code: number, offset: number, _length: number, line: number): never => {
    const [lookAlike] = Object.entries(LOOK_ALIKES).find(([, sign]) => sign.test(text.charAt(offset))) ?? [];
    const cause = lookAlike ?? printParseErrorCode(code).replaceAll(/\B[A-Z]/g, ' $&');
    throw new Error(`it is not valid JSON (${cause.toLowerCase()} on line ${line + 1}).`);
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onLiteralValue: count,
      onError,
    },
    OPTIONS,
  );
  try {
    // It takes a fraction of the other's memory, and a recording can be large.
    return JSON.parse(text);
  } catch {
    return parse(text, [], OPTIONS);
  }
}
