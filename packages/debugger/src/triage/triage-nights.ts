import type { Audit, Checker } from '@vibegate/checker';
import {
  classify,
  rankFailures,
  type Classification,
  type DocsEvidence,
  type FailureGroup,
  type Occurrence,
} from '@vibegate/classifier';
import { findDrifts } from '@vibegate/classifier/internal';
import { summarizeNight, type FoundNight } from '@vibegate/results';
import type { Finding } from '@vibegate/signature';
import { describeGap } from '../docs-files-evidence.ts';
import { gatherEvidence } from '../evidence.ts';
import { attemptsOfAstryxNight, attemptsOfOwnNight, describeGaps } from './attempts.ts';

export interface TriagedFailure
  extends Occurrence, Classification, Pick<Finding, 'line' | 'code' | 'causedBy'> {
  /** The code was not kept, so the signature comes from the stored message. */
  readonly isInferred: boolean;
}

export interface TriagedNight {
  readonly source: string;
  readonly date: string | null;
  /** Each target's overall score; null where it was not measured. */
  readonly scores: Readonly<Record<string, number | null>>;
  /** The subject targets' attempts that have code, or a record of their errors. */
  readonly attempts: number;
  /** Those of them that have only a record of no errors, which a compiler that failed to run leaves too. */
  readonly unconfirmed: number;
  readonly notMeasured: readonly string[];
}

export interface Triage {
  /** One for each error. */
  readonly failures: readonly TriagedFailure[];
  readonly groups: readonly FailureGroup[];
  readonly nights: readonly TriagedNight[];
}

interface Judges {
  readonly checker: Checker;
  /** The docs against the types; null when there are no docs. Asked for only if a failure needs it. */
  readonly audit: () => Promise<Audit | null>;
}

const UNSEEN: DocsEvidence = { status: 'not-compared', reason: 'the agent could not read them' };

/** Classifies the failures of stored nights with no agent and no gate, so every class is a candidate. */
export async function triageNights(
  nights: readonly FoundNight[],
  { checker, audit }: Judges,
): Promise<Triage> {
  let audited: ReturnType<Judges['audit']> | undefined;
  const docsFor = async (finding: Finding): Promise<DocsEvidence> =>
    docsEvidence(await (audited ??= audit()), finding);
  const failures: TriagedFailure[] = [];
  const summaries: TriagedNight[] = [];

  for (const found of nights) {
    const { source, date } = found;
    const { attempts, notMeasured } =
      found.format === 'astryx'
        ? await attemptsOfAstryxNight(found.night, ({ subject }) => (subject ? checker : undefined))
        : attemptsOfOwnNight(found.night);
    for (const { target, prompt, findings } of attempts) {
      const missing = missingGuidance(found, target);
      // Docs that an agent could not read led it nowhere.
      const witnesses = {
        checker,
        docsFor: missing.length > 0 ? () => UNSEEN : docsFor,
        missingGuidance: missing,
      };
      for (const finding of findings) {
        const { signature, line, code, causedBy, isInferred = false } = finding;
        const classification = classify(await gatherEvidence(finding, findings, witnesses));
        failures.push({
          night: date ?? source,
          target,
          prompt,
          signature,
          ...classification,
          line,
          code,
          causedBy,
          isInferred,
        });
      }
    }
    const { targets } = found.format === 'astryx' ? found.night : summarizeNight(found.night);
    const scores = Object.fromEntries(targets.map(({ name, overall }) => [name, overall]));
    const gaps = found.format === 'astryx' ? describeGaps(found.night) : [];
    summaries.push({
      source,
      date,
      scores,
      attempts: attempts.length,
      unconfirmed: attempts.filter(({ isUnconfirmed }) => isUnconfirmed).length,
      notMeasured: [...gaps, ...notMeasured],
    });
  }
  return { failures, groups: rankFailures(failures), nights: summaries };
}

function missingGuidance(found: FoundNight, name: string): string[] {
  const subjects = found.format === 'astryx' ? found.night.targets.filter(({ subject }) => subject) : [];
  const isLacking = subjects.some((target) => target.name === name && target.hadDocs === false);
  return isLacking && subjects.some(({ hadDocs }) => hadDocs) ? ['a working docs command'] : [];
}

function docsEvidence(audit: Audit | null, finding: Finding): DocsEvidence {
  if (!audit) return { status: 'not-compared', reason: 'no docs were found' };
  const { drifts } = audit;
  const gap = findDrifts(drifts, finding).length === 0 ? describeGap(audit, finding) : null;
  return gap === null ? { status: 'compared', drifts } : { status: 'not-compared', reason: gap };
}
