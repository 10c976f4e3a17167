import { join } from 'node:path';
import { checkOutCommit, resolveRef } from '@vibegate/github-io/internal';
import type { Rendering } from '@vibegate/preview';
import {
  NIGHT_FILE,
  parseNight,
  type StoredNight,
  type StoredTrial,
  type TrialWithFiles,
} from '@vibegate/results';
import { createPool, createTemporaryFolder, settleAll } from '@vibegate/runs/internal';
import { isRenderSignature } from '@vibegate/signature';
import { findChangedFindings, type ChangedFindings } from './changed-findings.ts';
import { gradeFiles, sourceFiles } from './grade-files.ts';
import type { ResultsFiles } from './results-files.ts';
import type { RunnerSettings } from './settings.ts';
import { openStage } from './stage.ts';

export interface RegradedNight {
  readonly before: StoredNight;
  /** Its commit is the one that it was graded against. */
  readonly after: StoredNight;
  readonly trials: readonly TrialWithFiles[];
  readonly changed: readonly ChangedFindings[];
}

const BATCH = 200;

/**
 * Checks and scores the code on a results branch again, against the night's own commit or `ref`. No agent runs, and no
 * browser: what it found on the night is kept.
 */
export async function regradeNight(
  { files, source }: ResultsFiles,
  settings: RunnerSettings,
  { ref }: { readonly ref?: string } = {},
): Promise<RegradedNight> {
  const text = files[NIGHT_FILE];
  if (text === undefined) {
    throw new Error(`There is no ${NIGHT_FILE} in ${source}, so there is no night to grade.`);
  }
  const before = parseNight(text, `${NIGHT_FILE} in ${source}`);
  const written = filesByTrial(files);
  const lost = before.trials.find(
    ({ id, outcome, isEmpty }) => outcome === 'completed' && !isEmpty && !written.has(id),
  );
  if (lost) throw new Error(`${source} lacks the code of the trial ${lost.id}, which would wrongly score 0.`);
  const targets = before.targets.map(({ name }) => {
    const target = settings.targets.find((each) => each.name === name);
    if (!target) {
      throw new Error(`The night has the target "${name}", which the config lacks, so it cannot be graded.`);
    }
    return { ...target, docs: undefined };
  });

  const { repository } = settings.library;
  const commit = await resolveRef(repository, ref ?? before.commit);
  using scratch = createTemporaryFolder();
  await using stage = await openStage(await checkOutCommit(repository, commit, join(scratch.path, 'main')), {
    ...settings,
    targets,
    preview: undefined,
  });
  const pool = createPool(BATCH);
  const pending = before.trials.map((trial) =>
    pool(async () => {
      const own = sourceFiles(written.get(trial.id) ?? {});
      return {
        trial: {
          ...trial,
          ...(await gradeFiles(stage.environment(trial.target), trial.outcome, own, storedRendering(trial))),
        },
        files: own,
      };
    }),
  );
  const trials = await settleAll(pending);
  const after = { ...before, commit, trials: trials.map(({ trial }) => trial) };
  return { before, after, trials, changed: findChangedFindings(before, after) };
}

function storedRendering(trial: StoredTrial): (() => Promise<Rendering>) | undefined {
  const { rendering, findings, isUnrendered, reason } = trial;
  if (isUnrendered) return async () => ({ status: 'unmeasured', reason: reason ?? '' });
  const inBrowser = findings.filter(({ signature }) => isRenderSignature(signature));
  return rendering && (async () => ({ status: 'measured', ...rendering, findings: inBrowser }));
}

function filesByTrial(files: ResultsFiles['files']): Map<string, Record<string, string>> {
  const byTrial = new Map<string, Record<string, string>>();
  for (const [place, text] of Object.entries(files)) {
    const [, id, path] = /^trials\/([^/]+)\/files\/(.+)$/s.exec(place) ?? [];
    if (id !== undefined && path !== undefined) byTrial.set(id, { ...byTrial.get(id), [path]: text });
  }
  return byTrial;
}
