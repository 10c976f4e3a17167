export interface RunLimits {
  /** For each command, standard output and error together. 20 MB by default. */
  readonly outputBytes?: number;
  /** For all that the run's commands write. 2 GB by default. */
  readonly diskBytes?: number;
}

export function resolveLimits({ outputBytes = 20e6, diskBytes = 2e9 }: RunLimits = {}): Required<RunLimits> {
  for (const [name, bytes] of Object.entries({ outputBytes, diskBytes })) {
    if (typeof bytes !== 'number' || !(bytes > 0)) {
      throw new Error(`Expected limits.${name} to be a number of bytes above 0, but got ${String(bytes)}.`);
    }
  }
  return { outputBytes, diskBytes };
}
