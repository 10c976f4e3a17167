import { parse, printParseErrorCode, visit } from 'jsonc-parser';

const DEEPEST = 100;
const OPTIONS = { allowTrailingComma: true };

/** Allows the comments and trailing commas that an edit by hand leaves. An error's message goes after the file's name. */
export function parseJson(stored: string): unknown {
  const text = stored.replace(/^\uFEFF/, '');
  assertText(text);
  if (text.trim() === '') throw new Error('is empty');
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > DEEPEST) throw new Error(`is nested more than ${DEEPEST} deep on line ${line + 1}`);
  };
  const leave = (): void => void depth--;
  const onError = (code: number, _offset: number, _length: number, line: number): never => {
    const cause = printParseErrorCode(code).replaceAll(/\B[A-Z]/g, ' $&');
    throw new Error(`is not valid JSON (${cause.toLowerCase()} on line ${line + 1})`);
  };
  visit(
    text,
    { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
    OPTIONS,
  );
  try {
    // It takes a fraction of the other's memory, and a night can be large.
    return JSON.parse(text);
  } catch {
    return parse(text, [], OPTIONS);
  }
}

export function assertText(text: string): void {
  if (/^.?\0/s.test(text)) {
    throw new Error('is not text, or is UTF-16 with no byte order mark (save it as UTF-8)');
  }
}
