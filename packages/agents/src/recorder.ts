import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Run } from '@vibegate/runs';
import { readJsonFile, readTree, refuseNewerFile, replaceFile } from '@vibegate/runs/internal';
import type { Agent } from './agent.ts';
import { describeChanges } from './changes.ts';
import { cleanResult } from './clean-result.ts';
import { readUntrustedFile } from './read-untrusted-file.ts';
import { readWork } from './read-work.ts';
import { recording, recordingName, type Recording } from './recording.ts';
import { redactSecrets } from './secrets.ts';
import { stripMachinePaths } from './strip-machine-paths.ts';
import { wrapAgent } from './wrap-agent.ts';

/** In the run's folder: the hash of the recording that this attempt made. */
const RECEIPT_FILE = 'recording.sha256';
const MAX_LOG_BYTES = 10_000_000;

/** Saves everything the agent does, however it ends, for the `replay` driver. */
export function withRecorder(agent: Agent, folder: string): Agent {
  if (agent.isReplay) throw new Error('A replay cannot be recorded: the copy would pass for a fresh agent.');
  const { name, guideFile, secrets } = agent;
  return wrapAgent(agent, async (request) => {
    const { key, task, run, guide, logs } = request;
    const file = join(folder, recordingName(key));
    await mkdir(folder, { recursive: true });
    if (existsSync(file)) await setAside(file, run);

    const before = await readTree(run.workspace);
    const ended = await agent.run(request);
    run.assertRoom?.(ended.transcript);
    // The fixer's files are a patch, which is never redacted or graded.
    const { result, after } = await readWork(
      run.workspace,
      before,
      ended,
      key.role === 'fixer' ? [] : secrets,
    );
    const clean = (text: string): string => stripMachinePaths(redactSecrets(text, secrets), run);
    const cleaned = cleanResult(result, clean);
    const saved: Recording = {
      version: 1,
      key,
      agent: name,
      recordedAt: new Date().toISOString(),
      task: clean(task),
      outcome: cleaned.outcome,
      reason: cleaned.reason,
      transcript: cleaned.transcript,
      commands: cleaned.commands && [...cleaned.commands],
      usage: cleaned.usage,
      model: cleaned.model,
      agentVersion: cleaned.version,
      isSandboxed: cleaned.isSandboxed,
      outage: cleaned.outage,
      guideFile: guide === undefined ? undefined : (guideFile ?? null),
      changes: describeChanges(before, after, clean, secrets),
      logs: logs && Object.fromEntries(logs.map((log) => [log, clean(readLog(run, log))])),
    };
    const text = `${JSON.stringify(saved, null, 2)}\n`;
    await writeFile(join(run.folder, RECEIPT_FILE), hash(text));
    await replaceFile(file, text);
    return result;
  });
}

function readLog({ scratch }: Run, name: string): string {
  return readUntrustedFile(join(scratch, name), MAX_LOG_BYTES)?.toString() ?? '';
}

/** Makes way for another try at a trial that did not count. A replay looks in no subfolder. */
async function setAside(file: string, run: Run): Promise<void> {
  refuseNewerFile(file);
  if (!isIncomplete(file) && !isFromEarlierAttempt(file, run)) {
    throw new Error(
      `${file} exists, and a completed recording is never overwritten. Give --record a new folder.`,
    );
  }
  const folder = join(dirname(file), 'incomplete');
  const numbered = (number: number): string => join(folder, `${basename(file, '.json')}.${number}.json`);
  let number = 1;
  while (existsSync(numbered(number))) number++;
  await mkdir(folder, { recursive: true });
  await rename(file, numbered(number));
}

/** The agent finished, but its run is being done again: it was interrupted in grading, or its result was declined. */
function isFromEarlierAttempt(file: string, { folder }: Run): boolean {
  const attempts = join(folder, 'attempts');
  const recorded = hash(readFileSync(file, 'utf8'));
  return (existsSync(attempts) ? readdirSync(attempts) : [])
    .map((attempt) => join(attempts, attempt, RECEIPT_FILE))
    .some((receipt) => existsSync(receipt) && readFileSync(receipt, 'utf8') === recorded);
}

function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function isIncomplete(file: string): boolean {
  try {
    return recording.parse(readJsonFile(file, 'stored')).outcome !== 'completed';
  } catch {
    return false;
  }
}
