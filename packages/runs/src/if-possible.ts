/** For looking at files and processes that others may remove or close off at any moment. Only system errors are dropped. */
export function ifPossible<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    return undefined;
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
