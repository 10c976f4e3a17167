import { rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { readUntrustedFile } from '@vibegate/agents/internal';
import { compareReports } from '@vibegate/regress';
import { quoteForShell } from '@vibegate/runs/internal';
import { endingWithUs, ProjectError, setUpProject, withProjectRun } from '../project.ts';
import type { Context, FixSettings, Source } from '../settings.ts';

const MAX_REPORT_BYTES = 100_000_000;

/**
 * Runs each suite in a fresh clone, and gives their reports. `regress` would run them in the user's own environment,
 * which is no place for code that a model wrote.
 */
export function runTests(context: Context, { tests }: FixSettings, source: Source): Promise<string[]> {
  return withProjectRun(context, 'repro-tests', async (run) => {
    await setUpProject(context, run, source);
    await run.enter('grading');
    const reports: string[] = [];
    for (const suite of [tests, ...(tests.separate ? [tests.separate] : [])]) {
      const { command, report } = suite;
      const written = resolve(run.workspace, report ?? join(run.scratch, 'report.out'));
      const line = command
        .replaceAll('{tests}', () => (suite === tests && tests.allTests) || '')
        .replaceAll(/(["']?)\{report\}\1/g, () => quoteForShell(written));
      const isInFile = report !== undefined || command.includes('{report}');
      // One that is there already is stale. Outside the run, it is not ours to remove or to read.
      if (!written.startsWith(`${run.scratch}/`)) {
        throw new ProjectError('Expected regress.report to be inside the project.');
      }
      await rm(written, { force: true });
      const { outcome, reason, stdout, output } = await run.exec(endingWithUs(run, line), {
        timeoutMs: tests.timeoutMs ?? context.settings.timeoutMs,
      });
      const refuse = (problem: string): ProjectError =>
        new ProjectError(`The tests could not be measured: ${problem}\n${output.slice(-500)}`.trim());
      if (outcome !== 'completed' && !reason?.startsWith('it exited')) throw refuse(`${reason}.`);

      const kept = run.reportFile(`suite-${reports.length + 1}.out`);
      await writeFile(kept, (isInFile ? readUntrustedFile(written, MAX_REPORT_BYTES) : `${stdout}\n`) ?? '');
      const { totals } = await compareReports(kept, kept).catch((error: Error) =>
        Promise.reject(refuse(error.message)),
      );
      if (outcome !== 'completed' && totals.after.failed + totals.after.errored === 0) {
        throw refuse(`${reason}, although no test failed.`);
      }
      reports.push(kept);
    }
    return reports;
  });
}

/** The tests that passed and no longer do, are gone, newly fail, or can no longer be told apart. */
export async function findBrokenTests(
  before: readonly string[],
  after: readonly string[],
): Promise<string[]> {
  const results = await Promise.all(before.map((file, index) => compareReports(file, after[index] ?? '')));
  return [
    ...new Set(
      results.flatMap((result) => [
        ...result.regressed,
        ...result.removed,
        ...result.newFailures,
        ...result.ambiguous,
      ]),
    ),
  ];
}
