/** A handler throws this when trying again cannot help. */
export class PermanentError extends Error {}

/** Handlers often wrap what they catch, so the causes count too. */
export function isPermanent(error: unknown): boolean {
  return error instanceof PermanentError || (error instanceof Error && isPermanent(error.cause));
}

export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
