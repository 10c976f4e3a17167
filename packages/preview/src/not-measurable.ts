/** The fault is Vibegate's or the machine's, so the page is neither blamed nor passed. */
export class NotMeasurableError extends Error {}

export function firstLine(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split('\n')[0] ?? '';
}
