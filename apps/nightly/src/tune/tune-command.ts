import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { renderTuning, tuneGuide } from '@vibegate/init-prompt-eval';
import { assertMayWrite } from '@vibegate/runner/internal';
import { assertAgentIsSet, openAgentWith } from '../agent/open-agent.ts';
import { openForge } from '../forge/open-forge.ts';
import type { Output } from '../cli/output.ts';
import { withReportLine } from '../report/report-line.ts';
import { reportStored } from '../report/stored-page.ts';
import { loadTuning } from './load-tuning.ts';
import type { TuneFlags } from './register.ts';

export async function tuneCommand(flags: TuneFlags, output: Output): Promise<void> {
  const { log } = output;
  if (
    flags.fresh &&
    flags.record !== undefined &&
    existsSync(flags.record) &&
    readdirSync(flags.record).length > 0
  ) {
    throw new Error(
      `${flags.record} is not empty, and a recording is never overwritten. Give --record a new folder.`,
    );
  }
  const loaded = await loadTuning(flags);
  const opened = await openAgentWith(loaded, flags, output);
  assertAgentIsSet(opened);
  // Work that was done with no recorder, or for another folder, would be missing from the recordings.
  const agent =
    flags.record === undefined
      ? opened
      : { ...opened, fingerprint: `${opened.fingerprint} ${resolve(flags.record)}` };
  const forge = flags.write
    ? await openForge(loaded, { write: true, log, secrets: agent.secrets, preview: 'none' })
    : undefined;
  if (forge) assertMayWrite(forge, agent.isReplay);

  const result = await tuneGuide(loaded.options, { agent, log });
  const { folder } = result;
  log(`The report, the tuned guide and its diff are in ${folder}`);
  const tuning = forge ? await result.fileDocsIssues(forge) : result.tuning;
  const report = await reportStored({ tuning }, join(folder, 'tuning.json'), log);
  const applied = flags.apply ? await result.apply() : [];

  const notes = [
    ...applied.map((file) => `Applied to ${file}.`),
    ...(tuning.diff !== '' && !flags.apply
      ? [
          'Your files are unchanged. Run this again with --apply to write the diff: finished work is not done again.',
        ]
      : []),
    ...(tuning.docsIssues.length > 0 && !forge ? ['Add --write to file the issues for the docs.'] : []),
    ...(flags.fresh ? ['When you run it again, leave out --fresh, or it will begin again.'] : []),
  ];
  const ending = tuning.passed
    ? 'done'
    : tuning.ending === 'outage' || tuning.iterations.length === 0
      ? 'couldNotWork'
      : 'found';
  const text = withReportLine([renderTuning(tuning), ...notes].join('\n\n'), { report });
  output.result({ ...tuning, folder, applied, report }, text, ending);
}
