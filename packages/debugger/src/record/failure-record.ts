import type { FailureRecord, TrialRecord } from '@vibegate/report';
import type { AstryxNight } from '@vibegate/results';
import { isRenderSignature } from '@vibegate/signature';
import type { EarlierNight } from './earlier-nights.ts';
import { nameOf } from './read-closing.ts';
import type { StoredReport } from './stored-reports.ts';

interface Surroundings {
  readonly trials: readonly TrialRecord[];
  readonly astryx: AstryxNight | null;
  readonly earlier: readonly EarlierNight[];
}

export function toFailureRecord(report: StoredReport, surroundings: Surroundings): FailureRecord {
  const { signature, target, prompts, reason, verdict, outcome, accepted, attempts, pullRequest } = report;
  const isFromBrowser = isRenderSignature(signature);
  const earlier = surroundings.earlier.filter(({ rendered }) => !isFromBrowser || rendered.includes(target));
  return {
    signature,
    target,
    prompts,
    class: report.class,
    reason,
    isFromBrowser,
    verdict,
    outcome,
    example: locateExample(report, surroundings),
    docs: report.docsSeen ?? quotedDocs(report),
    accepted,
    before: report.before.map(toTally),
    after: report.after.map(toTally),
    strength: report.strength?.summary ?? null,
    attempts,
    diff: report.diff ?? null,
    pullRequest,
    earlierNights: earlier.filter(({ failures }) => failures.has(nameOf(report))).map(({ date }) => date),
    nightsSearched: earlier.length,
  };
}

/** The example is one of the night's own findings, so its trial can be found also for a night of an earlier release. */
function locateExample(
  { signature, target, prompts, example: { file, line, message, evidence, causedBy } }: StoredReport,
  { trials, astryx }: Surroundings,
): FailureRecord['example'] {
  const author = trials.find(
    ({ trial }) =>
      trial.phase === 'run' &&
      trial.target === target &&
      trial.findings.some(
        (each) =>
          each.signature === signature &&
          each.file === file &&
          each.line === line &&
          each.message === message &&
          each.evidence === evidence,
      ),
  );
  const code = astryx?.targets
    .filter(({ name }) => name === target)
    .flatMap(({ attempts }) => attempts)
    .find(({ prompt }) => prompts.includes(prompt) && `${prompt.replaceAll('/', '-')}.tsx` === file)?.code;
  return {
    trial: author?.trial.id ?? null,
    file,
    line,
    message,
    evidence,
    ...(causedBy && { causedBy }),
    ...(code && { code }),
  };
}

/** Earlier releases kept only the words that the class rests on. */
function quotedDocs({ quotes = [] }: StoredReport): FailureRecord['docs'] {
  return quotes
    .filter(({ source }) => source !== 'code' && source !== 'compiler')
    .map(({ source, text }) => ({ source, text, quote: text }));
}

function toTally({ prompt, observations }: StoredReport['before'][number]): FailureRecord['before'][number] {
  return {
    prompt,
    trials: observations.map(({ trial, result, detail }) => ({
      id: trial,
      result,
      note: result === 'present' || result === 'clean' ? null : detail,
    })),
  };
}
