/** Shell command lines. `{report}` stands for a file to write the report to, and `{tests}` for what to run. */
export interface SuiteCommands {
  readonly command: string;
  /** The same tests one at a time, to confirm results that differ. By default `command` runs again. */
  readonly serialCommand?: string | undefined;
  /** For a runner that cannot take `{report}`: the file that it writes. With neither, stdout is the report. */
  readonly report?: string | undefined;
}

export interface Bucket {
  /** Globs for the files that these tests could be affected by, the tests' own included. */
  readonly paths: readonly string[];
  /** What replaces `{tests}`, as you would type it in a shell. */
  readonly tests: string;
}

export interface RegressSettings extends SuiteCommands {
  /** A folder in a git repository. Commands run there, and paths and globs start there. */
  readonly root: string;
  /** What replaces `{tests}` to run everything. By default, nothing. */
  readonly allTests?: string | undefined;
  readonly buckets?: Readonly<Record<string, Bucket>> | undefined;
  /** Globs for files that could affect any test, beyond the usual manifests, lockfiles and runner configs. */
  readonly harness?: readonly string[] | undefined;
  /** Globs for files that no test depends on. */
  readonly ignore?: readonly string[] | undefined;
  /** Globs for what `bump` counts as tests and not as code, beyond the usual names. `!` takes those out too. */
  readonly testFiles?: readonly string[] | undefined;
  /** A suite that is counted apart from the main one, such as slow or quarantined tests. */
  readonly separate?: SuiteCommands | undefined;
  /** For each command. The default is ten minutes. */
  readonly timeoutMs?: number | undefined;
  /** The default is `.vibegate/regress`. */
  readonly stateFolder?: string | undefined;
  /** Told of each command as it starts. */
  readonly log?: ((line: string) => void) | undefined;
}
