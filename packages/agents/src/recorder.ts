import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readTree } from '@vibegate/runs';
import writeFileAtomic from 'write-file-atomic';
import type { Agent } from './agent.ts';
import { describeChanges } from './changes.ts';
import { recordingName, type Recording } from './recording.ts';
import { stripMachinePaths } from './strip-machine-paths.ts';

/** Saves everything the agent does, however it ends, for the `replay` driver. */
export function withRecorder(agent: Agent, folder: string): Agent {
  if (agent.isReplay) throw new Error('A replay cannot be recorded: the copy would pass for a fresh agent.');
  return {
    name: agent.name,
    isReplay: false,
    async run(request) {
      const { key, task, run } = request;
      const file = join(folder, recordingName(key));
      if (existsSync(file)) {
        throw new Error(
          `${file} exists, and a recording is never overwritten. Give --record a new folder, also when a night is started again.`,
        );
      }
      await mkdir(folder, { recursive: true });

      const before = await readTree(run.workspace);
      const result = await agent.run(request);
      const clean = (text: string): string => stripMachinePaths(text, run);
      const saved: Recording = {
        version: 1,
        key,
        agent: agent.name,
        recordedAt: new Date().toISOString(),
        task: clean(task),
        outcome: result.outcome,
        reason: result.reason && clean(result.reason),
        transcript: clean(result.transcript),
        changes: describeChanges(before, await readTree(run.workspace), clean),
      };
      // Its own write ignores a short count, and on a full disk would put half a file in place.
      await writeFileAtomic(file, '', {
        tmpfileCreated: (temporary) => writeFile(temporary, `${JSON.stringify(saved, null, 2)}\n`),
      });
      return result;
    },
  };
}
