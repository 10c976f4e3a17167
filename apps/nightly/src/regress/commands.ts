import { resolve } from 'node:path';
import {
  bump,
  checkEdit,
  compareReports,
  formatResult,
  recordBaseline,
  rerunFailing,
  sweep,
  type RegressResult,
  type RegressSettings,
} from '@vibegate/regress';
import { z } from 'zod';
import { createOutput } from '../cli/output.ts';
import { readDataFile } from '../config/read-data-file.ts';
import { loadSettings } from './load-settings.ts';

export interface RegressOptions {
  readonly json?: boolean;
  readonly config?: string;
  readonly onlyFailing?: boolean;
  /** Test ids and their reasons, in turn. */
  readonly reason?: readonly string[];
  readonly reasons?: string;
  readonly allowCodeChanges?: boolean;
  readonly dryRun?: boolean;
}

export async function compareCommand(before: string, after: string, options: RegressOptions): Promise<void> {
  print(await compareReports(before, after), options);
}

export async function baselineCommand(paths: readonly string[], options: RegressOptions): Promise<void> {
  const settings = await settingsFor(options);
  print(await recordBaseline(settings, { paths: paths.map((path) => resolve(path)) }), options);
}

export async function checkCommand(options: RegressOptions): Promise<void> {
  const run = options.onlyFailing ? rerunFailing : checkEdit;
  print(await run(await settingsFor(options)), options);
}

export async function sweepCommand(options: RegressOptions): Promise<void> {
  const run = options.onlyFailing ? rerunFailing : sweep;
  print(await run(await settingsFor(options)), options);
}

export async function bumpCommand(options: RegressOptions): Promise<void> {
  const { allowCodeChanges, dryRun } = options;
  const reasons = { ...(await readReasons(options.reasons)), ...pairReasons(options.reason ?? []) };
  print(await bump(await settingsFor(options), { reasons, allowCodeChanges, dryRun }), options);
}

async function settingsFor(options: RegressOptions): Promise<RegressSettings> {
  return { ...(await loadSettings(options.config)), log: createOutput(options).log };
}

function print(result: RegressResult, options: RegressOptions): void {
  const isFound =
    result.kind === 'only-failing'
      ? result.stillFailing.length > 0
      : result.verdict === 'regressed' || result.verdict === 'needs-reasons';
  const ending = isFound ? 'found' : result.verdict === 'inconclusive' ? 'couldNotWork' : 'done';
  createOutput(options).result(result, formatResult(result), ending);
}

/** Two words and no separator, because a test's id can hold any character. */
function pairReasons(words: readonly string[]): Record<string, string> {
  if (words.length % 2 !== 0) {
    throw new Error(
      `--reason takes a test's id and then the reason, each in quotes, but got ${JSON.stringify(words)}.`,
    );
  }
  return Object.fromEntries(
    words.flatMap((word, index) => (index % 2 === 0 ? [[word, words[index + 1] ?? '']] : [])),
  );
}

async function readReasons(file: string | undefined): Promise<Record<string, string>> {
  if (file === undefined) return {};
  const { data, error } = z.record(z.string(), z.string()).safeParse(await readDataFile(resolve(file)));
  if (data) return data;
  throw new Error(`${file} must be an object from test ids to reasons:\n${z.prettifyError(error)}`);
}
