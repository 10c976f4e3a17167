import { createReadStream, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { readReport } from '../reports/read-report.ts';
import { isFailure, type ReportedTest } from '../reports/reported-test.ts';
import type { RegressSettings } from '../settings.ts';
import { withTemporaryFolder } from '../temporary-folder.ts';
import { quoteForShell } from './parts.ts';
import { findUnhandledErrors } from './unhandled-errors.ts';
import { runWatched } from './watchdog.ts';

export type CommandOutcome =
  | { readonly kind: 'measured'; readonly tests: readonly ReportedTest[] }
  | { readonly kind: 'errored'; readonly reason: string; readonly output: string }
  | Hang;

export interface Hang {
  readonly kind: 'hung';
  readonly timeoutMs: number;
  readonly running: readonly string[];
  readonly output: string;
}

const DEFAULT_TIMEOUT_MS = 600_000;
const OUTPUT_TAIL_BYTES = 1_000_000;
/** Above this, a shell's exit status stands for a signal. */
const SIGNAL_STATUS = 128;
const REPORT_PLACEHOLDER = /(["']?)\{report\}\1/g;

/** Runs a test command, and believes its report only if this run wrote it and the exit status agrees. */
export function runCommand(
  { root, timeoutMs = DEFAULT_TIMEOUT_MS }: RegressSettings,
  commandLine: string,
  fixedReport: string | undefined,
): Promise<CommandOutcome> {
  if (!(timeoutMs > 0)) throw new Error(`timeoutMs must be a positive number, not ${timeoutMs}.`);
  return withTemporaryFolder(async (folder): Promise<CommandOutcome> => {
    const [stdoutFile, stderrFile] = [join(folder, 'stdout'), join(folder, 'stderr')];
    const freshReport = commandLine.includes('{report}') ? join(folder, 'report.out') : undefined;
    const reportFile = fixedReport === undefined ? freshReport : resolve(root, fixedReport);
    const earlierStamp = reportFile && stampOf(reportFile);

    const filledLine = commandLine.replaceAll(REPORT_PLACEHOLDER, () => quoteForShell(reportFile ?? ''));
    const ending = await runWatched(filledLine, { cwd: resolve(root), timeoutMs, stdoutFile, stderrFile });
    const output = [await readTail(stdoutFile), await readTail(stderrFile)].join('\n').trim();
    const errored = (reason: string): CommandOutcome => ({ kind: 'errored', reason, output });
    if (ending.kind === 'hung') return { ...ending, timeoutMs, output };
    if (ending.kind === 'signalled') return errored(`was ended by ${ending.signal}.`);

    const exited = `exited with status ${ending.status}`;
    if (reportFile !== undefined && stampOf(reportFile) === earlierStamp) {
      const stale = earlierStamp === undefined ? '' : ' The one there is from an earlier run.';
      return errored(`${exited} and wrote no report to ${fixedReport ?? '{report}'}.${stale}`);
    }
    let tests: ReportedTest[];
    try {
      tests = await readReport(reportFile ?? stdoutFile, reportFile ? 'its report' : 'its standard output');
    } catch (error) {
      return errored(`${exited}, and ${(error as Error).message}`);
    }

    const failures = tests.filter(({ status }) => isFailure(status)).length;
    if (ending.status !== 0 && failures === 0) {
      return errored(`${exited} although no test in its report failed. Something failed outside the tests.`);
    }
    // Mocha's status is its number of failures, which can be this high without a crash.
    if (ending.status > SIGNAL_STATUS && failures < ending.status) {
      return errored(`${exited}, which means a crash.`);
    }
    return { kind: 'measured', tests: [...tests, ...findUnhandledErrors(output)] };
  });
}

function stampOf(file: string): string | undefined {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.mtimeNs} ${stats.size}`;
}

async function readTail(file: string): Promise<string> {
  const start = Math.max(0, statSync(file).size - OUTPUT_TAIL_BYTES);
  return stripVTControlCharacters(await text(createReadStream(file, { start })));
}
