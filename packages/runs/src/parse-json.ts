import { parse, printParseErrorCode, visit } from 'jsonc-parser';

const DEEPEST = 100;
const OPTIONS = { allowTrailingComma: true };

/** Reads JSON as people save it, with comments or trailing commas. An error's message is a clause to put after the file's name. */
export function parseJson(text: string): unknown {
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > DEEPEST) throw new Error(`it is nested more than ${DEEPEST} deep on line ${line + 1}.`);
  };
  const leave = (): void => void depth--;
  const onError = (code: number, _offset: number, _length: number, line: number): never => {
    const cause = printParseErrorCode(code).replaceAll(/\B[A-Z]/g, ' $&');
    throw new Error(`it is not valid JSON (${cause.toLowerCase()} on line ${line + 1}).`);
  };
  visit(
    text,
    { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError },
    OPTIONS,
  );
  return parse(text, [], OPTIONS);
}
