export interface Output {
  readonly log: (line: string) => void;
  /** Prints a command's result: the value under `--json`, and otherwise the text. */
  readonly result: (value: unknown, text: string) => void;
}

/** Progress always goes to stderr, so that stdout holds the result alone. */
export function createOutput({ json }: { readonly json?: boolean }): Output {
  return {
    log: (line) => console.error(line),
    result: (value, text) => console.log(json ? JSON.stringify(value, null, 2) : text),
  };
}
