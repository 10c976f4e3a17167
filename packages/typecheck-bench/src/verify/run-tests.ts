import { mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { runCommand } from '@vibegate/runs';
import { createTemporaryFolder, quoteForShell, type Tree } from '@vibegate/runs/internal';
import { readTestOutput, type TestReport } from '@vibegate/signature';
import type { Confinement } from '../load/confinement.ts';
import { writeLinks } from '../load/links.ts';
import { writeTree } from '../load/task-files.ts';

export interface TestOptions {
  readonly confinement: Confinement;
  readonly timeoutMs: number;
}

export interface TestRun extends TestReport {
  /** It printed TAP in which no test passed or failed, as when all are skipped. */
  readonly isEmpty: boolean;
}

const TAP_PLAN = /^1\.\.\d+/m;
const NEVER_RAN = /^(it could not start|its sandbox could not be set up)/;

/** Tests run model-written code, so each run has a fresh copy, a sandbox, a time limit and none of the user's variables. */
export async function runTests(
  command: string,
  tree: Tree,
  { confinement, timeoutMs }: TestOptions,
): Promise<TestRun> {
  using scratch = createTemporaryFolder();
  const [root, home] = [join(scratch.path, 'project'), join(scratch.path, 'home')];
  const { tsx, links, forTests } = confinement;
  const launcher = `#!/bin/sh\nexec ${quoteForShell(process.execPath)} ${quoteForShell(tsx)} "$@"\n`;
  mkdirSync(root);
  writeTree(root, tree);
  writeTree(home, new Map([['bin/tsx', Buffer.from(launcher)]]));
  writeLinks(root, links);

  const programs = [join(root, 'node_modules', '.bin'), join(home, 'bin'), dirname(process.execPath)];
  const { outcome, reason, output } = await runCommand(command, {
    cwd: root,
    home,
    timeoutMs,
    sandbox: forTests,
    limits: { diskBytes: 2e9 },
    env: {
      PATH: [...programs, process.env['PATH'] ?? []].flat().join(delimiter),
      // Node's default reporter depends on its version, and it refuses a second one.
      NODE_OPTIONS:
        /\b(tsx|node) /.test(command) && !command.includes('--test-reporter')
          ? '--test-reporter=tap'
          : undefined,
    },
  });
  if (reason !== null && NEVER_RAN.test(reason)) throw new Error(`"${command}" measured nothing: ${reason}.`);
  const said = reason === null ? output : `${output}\n[${reason}]`;
  const report = readTestOutput(said.replaceAll(home, '~'), {
    root,
    files: [...tree.keys()],
    command: { line: command, hasFailed: outcome !== 'completed' },
  });
  return { ...report, isEmpty: TAP_PLAN.test(output) && report.passed.length + report.failures.length === 0 };
}
