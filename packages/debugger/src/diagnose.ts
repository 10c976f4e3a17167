import { classify, type Classification, type Evidence } from '@vibegate/classifier';
import { findDrifts } from '@vibegate/classifier/internal';
import type { Environment, Stage } from '@vibegate/runner/internal';
import { parseSignature } from '@vibegate/signature';
import { readDocsFor, type FailureDocs } from './docs-evidence.ts';
import { gatherEvidence } from './evidence.ts';
import type { Failure } from './failures.ts';
import { missingGuidance } from './guidance.ts';
import { readDocsSeen, type DocsSeen } from './record/docs-seen.ts';

export interface Diagnosis extends Failure, Classification {
  readonly evidence: Evidence;
  readonly docs: FailureDocs;
  readonly docsSeen?: readonly DocsSeen[];
  /** What the types take in place of what was written, where the failure is about a prop. */
  readonly accepted: string | null;
}

/** Gathers the evidence about a failure from the unfixed library, and classifies it. */
export async function diagnose(main: Stage, found: Failure): Promise<Diagnosis> {
  const environment = main.environment(found.target);
  const failure = await preferDocumented(environment, found);
  const [docs, accepted] = await Promise.all([
    readDocsFor(environment, failure),
    describeAccepted(environment, failure),
  ]);
  const evidence = await gatherEvidence(failure.example, failure.siblings ?? [], {
    checker: environment.checker,
    missingGuidance: missingGuidance(main, environment),
    docsFor: (example) =>
      example === failure.example
        ? docs
        : readDocsFor(environment, { signature: example.signature, example }),
  });
  const classification = classify(evidence);
  const others = failure.otherExamples?.map(({ about }) => `\`${about?.name}\``).join(', ');
  const reason = `${classification.reason}${others ? ` It also showed in ${others}.` : ''}`;
  const diagnosis = { ...failure, ...classification, reason, evidence, docs, accepted };
  return { ...diagnosis, docsSeen: await readDocsSeen(environment, diagnosis) };
}

/** One agent's own slip in a call must not hide that another copied its mistake from the docs. */
async function preferDocumented(environment: Environment, failure: Failure): Promise<Failure> {
  if (!failure.otherCalls) return failure;
  for (const candidate of [failure, ...failure.otherCalls.map((call) => ({ ...failure, ...call }))]) {
    const docs = await readDocsFor(environment, candidate);
    if (docs.status === 'compared' && findDrifts(docs.drifts, candidate.example).length > 0) return candidate;
  }
  return failure;
}

const NAMES_SHOWN = 30;

async function describeAccepted(
  { checker }: Environment,
  { signature, example }: Failure,
): Promise<string | null> {
  const parts = parseSignature(signature);
  if (!('prop' in parts) || !example.about) return null;
  const props = await checker.propsOf(example.about);
  if (!props) return null;
  const prop = props.find(({ name }) => name === parts.prop);
  if (prop) return `${prop.name}${prop.isRequired ? '' : '?'}: ${prop.type}`;
  const names = props.map(({ name }) => name);
  const rest = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return `No prop ${parts.prop}. The props are: ${names.slice(0, NAMES_SHOWN).join(', ')}${rest}`;
}
