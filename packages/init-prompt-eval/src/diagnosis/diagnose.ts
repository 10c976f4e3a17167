import type { Audit, AuditedDrift } from '@vibegate/checker';
import { findDrifts } from '@vibegate/classifier/internal';
import type { Diagnosis } from '@vibegate/results';
import type { Environment, Lookup } from '@vibegate/runner/internal';
import { decodeText } from '@vibegate/runs/internal';
import { parseSignature } from '@vibegate/signature';
import type { Build } from '../roles/builder.ts';
import { faultsOf, type Fault } from './faults.ts';
import { isAnswered, lookupsOf, mentions } from './lookups.ts';

type Reading = Pick<Diagnosis, 'cause' | 'because'>;
type Attempt = Pick<Build, 'graded' | 'lookups'>;
type Library = Pick<Environment, 'checker'> &
  Partial<Pick<Environment, 'docsFiles'>> & { readonly name: string };

const audits = new WeakMap<Environment['docsFiles'], Promise<Audit>>();

/** Gives every fault its cause, by code and from what its builder looked up and was told. `gated` has the signatures that an edit has aimed at. */
export async function diagnose(
  attempts: readonly Attempt[],
  guide: string,
  library: Library,
  gated: ReadonlySet<string> = new Set(),
): Promise<Diagnosis[]> {
  const faults = attempts.map(({ graded }) => faultsOf(graded));
  const isAssumedByAll = ({ rule, signature }: Fault): boolean =>
    rule === 'unknown-prop' &&
    attempts.length > 1 &&
    faults.every((own) => own.some((each) => each.signature === signature));

  const diagnoses: Diagnosis[] = [];
  for (const [index, attempt] of attempts.entries()) {
    const readings = new Map<string, Reading>();
    for (const fault of faults[index] ?? []) {
      const { signature, points, file, line, evidence, message, component, prop } = fault;
      const kind = JSON.stringify([signature, component, prop]);
      const reading =
        readings.get(kind) ??
        (await blameText(fault, attempt, guide, library)) ??
        blameBuilder(fault, attempt, library);
      readings.set(kind, reading);
      diagnoses.push({
        builder: index + 1,
        signature,
        points,
        file,
        line,
        evidence,
        message,
        ...reading,
        isGap: false,
      });
    }
  }

  // Where the docs or the guide taught a prop to one builder, the library is not what is lacking.
  const taught = new Set(
    diagnoses
      .filter(({ cause }) => cause === 'docs' || cause === 'misled-by-guide')
      .map(({ signature }) => signature),
  );
  const gaps = new Set(
    faults
      .flat()
      .filter(isAssumedByAll)
      .map(({ signature }) => signature),
  );
  const gap = {
    cause: 'library-gap',
    because: `All ${attempts.length} builders assumed this prop.`,
  } as const;
  return diagnoses.map((each) => {
    if (!gaps.has(each.signature) || taught.has(each.signature)) return each;
    // A builder that never read the page may only have had a habit, so the guide gets one try.
    const isSettled = each.cause === 'ignored-answer' || gated.has(each.signature);
    return { ...each, ...(isSettled && gap), isGap: true };
  });
}

/** What the builder read led to the fault, or could not have prevented it. */
async function blameText(
  fault: Fault,
  { lookups, graded }: Attempt,
  guide: string,
  library: Library,
): Promise<Reading | undefined> {
  const { component, prop, rule } = fault;
  const inGuide = await findDrift(fault, guide, library);
  if (inGuide?.isQuoted) {
    return { cause: 'misled-by-guide', because: `The guide shows it: ${inGuide.reason}` };
  }

  const inFiles = await findInFiles(fault, library);
  if (inFiles) {
    return { cause: 'docs', because: `${inFiles.source} contradicts the types: ${inFiles.reason}` };
  }

  const asked = component === null ? [] : lookupsOf(component, lookups ?? []);
  const pages = asked.filter(isAnswered);
  for (const page of rule === 'wrong-import' ? (lookups ?? []) : pages) {
    const drift = await findDrift(fault, page.stdout, library);
    if (drift) return { cause: 'docs', because: `${nameOf(page)} contradicts the types: ${drift.reason}` };
  }

  const [first] = asked;
  // A page that was cut short may have said more, and a component that does not exist has none.
  if (
    !first ||
    component === null ||
    rule === 'wrong-import' ||
    asked.some(({ isCut, status }) => isCut || status === null)
  ) {
    return undefined;
  }
  const isReal = graded.uses.includes(component) || rule === 'raw-control' || rule === 'raw-layout';
  if (
    pages.length === 0 &&
    isReal &&
    first.args.includes(component) &&
    isCalledRightly(first, lookups ?? [])
  ) {
    return { cause: 'docs', because: `${nameOf(first)} printed no page.` };
  }
  const needsProp = rule === 'css-duplicates-prop' || rule === 'bad-prop-value';
  const whole = pages.filter(({ status }) => status === 0);
  if (needsProp && prop !== null && whole[0] && !pages.some(({ stdout }) => mentions(stdout, prop))) {
    return { cause: 'docs', because: `${nameOf(whole[0])} does not mention the prop ${prop}.` };
  }
  return undefined;
}

/** Another call of the same form was answered, so the fault is not in how the builder asked. */
function isCalledRightly({ args }: Lookup, lookups: readonly Lookup[]): boolean {
  const formOf = (words: readonly string[]): string =>
    words.map((word) => (/^[A-Z]/.test(word) ? '' : word)).join(' ');
  return lookups.some(
    (other) => other.status === 0 && isAnswered(other) && formOf(other.args) === formOf(args),
  );
}

async function findDrift(
  { signature, component }: Fault,
  markdown: string,
  { checker, name: specifier }: Library,
): Promise<{ reason: string; isQuoted: boolean } | undefined> {
  const parts = parseSignature(signature);
  if (signature.startsWith('rubric:')) return undefined;
  const clue =
    parts.kind === 'unknown-module'
      ? parts.specifier
      : parts.kind === 'unknown-export'
        ? parts.name
        : component;
  if (clue === null || !markdown.includes(clue.replace(/\..*/, ''))) return undefined;
  const { drifts } = await checker.compareDocs({ specifier, name: component ?? clue }, markdown);
  const drift = drifts.find((each) => each.signature === signature);
  return drift && { reason: drift.reason, isQuoted: drift.quote !== null };
}

async function findInFiles(fault: Fault, { checker, docsFiles }: Library): Promise<AuditedDrift | undefined> {
  if (!docsFiles?.size || fault.signature.startsWith('rubric:')) return undefined;
  const audit =
    audits.get(docsFiles) ??
    checker.auditDocs(
      [...docsFiles].map(([name, content]) => ({ name, path: name, text: decodeText(content) })),
    );
  audits.set(docsFiles, audit);
  return findDrifts((await audit).drifts, fault)[0];
}

function blameBuilder(
  { component, rule }: Fault,
  { lookups, graded: { uses } }: Attempt,
  { docsFiles }: Library,
): Reading {
  if (docsFiles?.size) {
    return {
      cause: 'reading-unknown',
      because: 'The docs are files, and what it read of them is not recorded.',
    };
  }
  if (lookups === null) return { cause: 'no-docs-command', because: 'There is no docs command.' };
  if (rule === 'zeroed' || !lookups.some(isAnswered)) {
    const because =
      lookups.length === 0
        ? 'It looked nothing up.'
        : rule === 'zeroed'
          ? 'It read docs, and did not act on them.'
          : 'None of its look-ups worked.';
    return { cause: 'skipped-workflow', because };
  }
  const isRead = (name: string): boolean => lookupsOf(name, lookups).some(isAnswered);
  if (component === null) {
    const unread = uses.filter((name) => /^[A-Z]/.test(name) && !isRead(name));
    return unread.length > 0
      ? { cause: 'not-looked-up', because: `It used ${unread.join(', ')} without reading the docs.` }
      : { cause: 'ignored-answer', because: 'It read the docs of every component that it used.' };
  }
  if (isRead(component)) return { cause: 'ignored-answer', because: `It had read the docs of ${component}.` };
  if (rule === 'wrong-import' && lookupsOf(component, lookups).length > 0) {
    return {
      cause: 'ignored-answer',
      because: `It found no docs of ${component}, and imported it all the same.`,
    };
  }
  return uses.includes(component) || rule === 'wrong-import'
    ? { cause: 'not-looked-up', because: `It used ${component} without reading its docs.` }
    : { cause: 'wrong-lookup', because: `It read other docs, and never those of ${component}.` };
}

function nameOf({ args }: Lookup): string {
  return `The look-up "${args.join(' ')}"`;
}
