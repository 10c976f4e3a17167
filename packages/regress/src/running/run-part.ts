import { realpathSync } from 'node:fs';
import { identify, listFiles, type Statuses } from '../reports/identify.ts';
import type { RegressSettings } from '../settings.ts';
import { explainHang } from './explain-hang.ts';
import { commandsFor, describePart, labelId, type Part } from './parts.ts';
import { runCommand } from './run-command.ts';

export interface Run {
  readonly part: Part;
  readonly command: string;
  readonly statuses: Statuses;
  /** The test files that the report names, if it names any. */
  readonly testFiles: readonly string[];
}

export interface RunOptions {
  readonly serial?: boolean;
  readonly onlyFiles?: readonly string[] | undefined;
  /** The part's test files in an earlier run, to help name one that hangs. */
  readonly knownFiles?: readonly string[] | undefined;
}

const OUTPUT_LINES = 15;
const LINE_LENGTH = 200;

/** Throws unless the part was measured, so that no caller can take a crash or a hang for a result. */
export async function runPart(settings: RegressSettings, part: Part, options: RunOptions = {}): Promise<Run> {
  const { serial = false, onlyFiles, knownFiles = [] } = options;
  const { command, serialCommand, report } = commandsFor(settings, part, onlyFiles);
  const line = serial ? serialCommand : command;
  const root = realpathSync(settings.root);
  const action = serial ? 'Confirming' : onlyFiles ? 'Running some files of' : 'Running';
  settings.log?.(`${action} ${describePart(part)}: ${line}`);

  const outcome = await runCommand(settings, line, report);
  if (outcome.kind === 'measured') {
    return {
      part,
      command,
      statuses: identify(outcome.tests, root),
      testFiles: listFiles(outcome.tests, root),
    };
  }
  const explanation =
    outcome.kind === 'errored'
      ? [`The command for ${describePart(part)} ${outcome.reason}`]
      : [
          `The command for ${describePart(part)} hung, and was ended after ${outcome.timeoutMs / 1000} s. If it is only slow, raise the timeout.`,
          ...(await explainHang(settings, part, outcome, knownFiles)),
        ];
  throw new Error([...explanation, `Command: ${line}`, ...lastLines(outcome.output)].join('\n'));
}

export function combineRuns(runs: readonly Run[]): Statuses {
  return new Map(
    runs.flatMap(({ part, statuses }) => [...statuses].map(([id, status]) => [labelId(part, id), status])),
  );
}

export function findRun(runs: readonly Run[], part: Part): Run | undefined {
  return runs.find((run) => run.part === part);
}

function lastLines(output: string): string[] {
  const lines = output.split('\n').filter((line) => line.trim() !== '');
  if (lines.length === 0) return [];
  return ['Its last output:', ...lines.slice(-OUTPUT_LINES).map((line) => `  ${line.slice(0, LINE_LENGTH)}`)];
}
