import { isMeasured } from './observe.ts';
import { subjectOf } from './subject.ts';
import type { Finding, Trial } from './trial.ts';

/** An error, or a family of them, that a prompt showed after the change and may not show without it. */
export interface Suspect {
  readonly signature: string;
  readonly prompt: string;
  readonly message: string;
  /** The signatures that raised the suspicion. */
  readonly members: readonly string[];
  readonly matches: (finding: Finding) => boolean;
}

type Drawn = ReadonlyMap<string, readonly Trial[]>;
type IsNew = (signature: string, prompt: string) => boolean;

export function findSuspects(drawn: Drawn, isNew: IsNew): Suspect[] {
  return [...drawn].flatMap(([prompt, trials]) =>
    distinctFindings(trials)
      .filter(({ signature }) => isNew(signature, prompt))
      .map(({ signature, message }) => ({
        signature,
        prompt,
        message,
        members: [signature],
        matches: (finding: Finding) => finding.signature === signature,
      })),
  );
}

/**
 * A change can break every trial in another way, so that no signature repeats. So the new errors about one export are
 * also suspected together, as `*:Toast`, and all the new errors of a prompt as `*:*`.
 */
export function findFamilies(drawn: Drawn, isNew: IsNew): Suspect[] {
  return [...drawn].flatMap(([prompt, trials]) => {
    const findings = distinctFindings(trials).filter(({ signature }) => isNew(signature, prompt));
    const owners = new Set(findings.map(ownerOf));
    if (owners.size > 1) owners.add('*');
    return [...owners].flatMap((owner) => {
      const matches = (finding: Finding): boolean =>
        isNew(finding.signature, prompt) && (owner === '*' || ownerOf(finding) === owner);
      const members = findings.filter(matches);
      const [first, second] = members;
      if (!first || !second || countShowing(trials, matches) < 2) return [];
      const signatures = members.map(({ signature }) => signature);
      return { signature: `*:${owner}`, prompt, message: first.message, members: signatures, matches };
    });
  });
}

export function countShowing(trials: readonly Trial[], matches: Suspect['matches']): number {
  return trials.filter((trial) => isMeasured(trial) && trial.findings.some(matches)).length;
}

function distinctFindings(trials: readonly Trial[]): Finding[] {
  const firsts = new Map<string, Finding>();
  for (const finding of trials.filter(isMeasured).flatMap(({ findings }) => findings)) {
    if (!firsts.has(finding.signature)) firsts.set(finding.signature, finding);
  }
  return [...firsts.values()];
}

function ownerOf({ signature, about }: Finding): string {
  return subjectOf(signature, about?.name)?.replace(/\..*/, '') ?? '*';
}
