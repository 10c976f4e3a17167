import { inertJson, inertText } from './inert-text.ts';

export const EXIT_STATUS = { done: 0, found: 1, couldNotWork: 2 } as const;

export interface Output {
  readonly log: (line: string) => void;
  /** Prints a command's result, the value under `--json` and otherwise the text, and sets the exit status. */
  readonly result: (value: unknown, text: string, ending?: keyof typeof EXIT_STATUS) => void;
}

/** Progress always goes to stderr, so that stdout holds the result alone. */
export function createOutput({ json }: { readonly json?: boolean }): Output {
  return {
    log: (line) => console.error(inertText(line)),
    result(value, text, ending = 'done') {
      console.log(json ? inertJson(value) : inertText(text));
      process.exitCode = EXIT_STATUS[ending];
    },
  };
}
