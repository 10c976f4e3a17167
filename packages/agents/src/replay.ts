import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readJsonFile, refuseNewer } from '@vibegate/runs/internal';
import { z } from 'zod';
import type { Agent, TrialKey } from './agent.ts';
import { applyChanges } from './changes.ts';
import { recording, recordingName, type Recording } from './recording.ts';

/** Plays a folder of recordings back. Each plays once, so one answer can never stand for several trials. */
export async function replayAgent(folder: string): Promise<Agent> {
  const recordings = await readRecordings(folder);
  const byName = new Map(recordings.map((each) => [recordingName(each.key), each]));
  if (byName.size < recordings.length) {
    throw new Error(`Two recordings in ${folder} have the same key. Keep one night to a folder.`);
  }
  const guideFiles = new Set(
    recordings.map(({ guideFile }) => guideFile).filter((file) => file !== undefined),
  );
  if (guideFiles.size > 1) {
    throw new Error(
      `The recordings in ${folder} are of agents that read the guide from different files. Keep one agent to a folder.`,
    );
  }
  const played = new Set<string>();

  return {
    name: `replay of ${[...new Set(recordings.map(({ agent }) => agent))].join(' and ')}`,
    isReplay: true,
    // The recorded changes apply to the workspace as it was once the guide had been moved.
    guideFile: [...guideFiles][0] ?? undefined,
    async run({ key, run, logs = [] }) {
      const name = recordingName(key);
      const found = byName.get(name);
      if (!found) throw new Error(describeMissing(folder, key, recordings));
      if (played.has(name)) {
        throw new Error(`The recording ${name} has been played already, and each plays once.`);
      }
      played.add(name);
      await applyChanges(run.workspace, found.changes);
      for (const log of logs) await writeFile(join(run.scratch, log), found.logs?.[log] ?? '');
      return {
        outcome: found.outcome,
        reason: found.reason,
        transcript: `[replayed from ${name}]\n${found.transcript}`,
        commands: found.commands,
        // The money was spent on the night of the recording.
        usage: found.usage && { ...found.usage, cost: null },
        model: found.model,
        version: found.agentVersion,
        isSandboxed: found.isSandboxed,
        outage: found.outage,
      };
    },
  };
}

async function readRecordings(folder: string): Promise<Recording[]> {
  const names = existsSync(folder) ? (await readdir(folder)).filter((name) => name.endsWith('.json')) : [];
  if (names.length === 0) throw new Error(`There are no recordings in ${folder}. Make some with --record.`);
  const recordings: Recording[] = [];
  for (const file of names.toSorted().map((name) => join(folder, name))) {
    const stored = readJsonFile(file, 'stored');
    refuseNewer(stored, file);
    try {
      recordings.push(recording.parse(stored));
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
      throw new Error(`The recording ${file} could not be read:\n${cause}`, { cause: error });
    }
  }
  return recordings;
}

function describeMissing(folder: string, key: TrialKey, recordings: readonly Recording[]): string {
  const name = recordingName(key);
  const hasOtherDocs = recordings.some(
    (each) => recordingName({ ...each.key, docsHash: key.docsHash }) === name,
  );
  const cause = hasOtherDocs ? 'This trial was recorded with other docs than the agent would see now. ' : '';
  return `There is no recording ${name} in ${folder}. ${cause}Run a fresh agent with --record to make one.`;
}
