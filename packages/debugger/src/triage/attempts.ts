import type { Checker } from '@vibegate/checker';
import { orUnmeasured } from '@vibegate/checker/internal';
import type { AstryxNight, AstryxTarget, StoredNight } from '@vibegate/results';
import type { Finding } from '@vibegate/signature';

/** What one agent got wrong on one prompt. */
export interface Attempt {
  readonly target: string;
  readonly prompt: string;
  readonly findings: readonly Finding[];
  /** All that is left of it is a record of no errors. */
  readonly isUnconfirmed?: boolean;
  /** The library's exports that it uses, where its code was kept. */
  readonly uses?: readonly string[];
}

export interface Attempts {
  readonly attempts: readonly Attempt[];
  /** What the night does not tell, in sentences. */
  readonly notMeasured: readonly string[];
}

export function attemptsOfOwnNight({ targets, trials }: StoredNight): Attempts {
  const subjects = trials.filter(({ target }) =>
    targets.some(({ name, subject }) => subject && name === target),
  );
  const unusable = subjects.filter(({ outcome, isEmpty }) => outcome !== 'completed' || isEmpty);
  return {
    attempts: subjects.filter((trial) => !unusable.includes(trial) || trial.findings.length > 0),
    notMeasured: unusable.map(
      ({ target, prompt, reason }) => `${target}/${prompt}: ${reason ?? 'the agent wrote no code'}.`,
    ),
  };
}

/** Code that was kept is checked again, and only that counts. Targets that have no checker are passed over. */
export async function attemptsOfAstryxNight(
  night: AstryxNight,
  checkerOf: (target: AstryxTarget) => Checker | undefined,
): Promise<Attempts> {
  const results = await Promise.all(
    night.targets.flatMap((target) => {
      const checker = checkerOf(target);
      return checker ? [checkTarget(target, checker)] : [];
    }),
  );
  return {
    attempts: results.flatMap(({ attempts }) => attempts),
    notMeasured: results.flatMap(({ notMeasured }) => notMeasured),
  };
}

export function describeGaps({ missing, damaged }: AstryxNight): string[] {
  return [
    ...damaged.map(({ path, reason }) => `${path} ${reason}.`),
    ...missing.map(({ target, path }) => `${target}: ${path} is missing.`),
  ];
}

async function checkTarget({ name: target, attempts }: AstryxTarget, checker: Checker): Promise<Attempts> {
  const fileOf = (prompt: string): string => `${prompt.replaceAll('/', '-')}.tsx`;
  const stored = attempts.filter(({ code, errors }) => code === null && errors !== null);
  const [inferred, tried] = await Promise.all([
    checker.inferFindings(
      stored.flatMap(({ prompt, errors }) =>
        (errors ?? []).map((error) => ({ ...error, file: fileOf(prompt) })),
      ),
    ),
    Promise.all(
      attempts.flatMap(({ prompt, code }) =>
        code === null
          ? []
          : [
              orUnmeasured(checker.check({ [fileOf(prompt)]: code })).then((result) => ({
                prompt,
                ...result,
              })),
            ],
      ),
    ),
  ]);

  const checked = tried.filter((each) => 'findings' in each);
  const uncheckable = tried.flatMap((each) =>
    'unmeasured' in each ? [`${target}/${each.prompt}: ${each.unmeasured}.`] : [],
  );
  if (checked.some(({ findings }) => findings.some(({ code }) => code === 'TS17004'))) {
    throw new Error(
      'The night\'s code has JSX, but the project\'s tsconfig does not set "jsx". Add "jsx": "react-jsx".',
    );
  }
  const gaps = {
    'no code and no record of a compiler run': attempts.filter(
      ({ code, errors }) => code === null && errors === null,
    ),
    'an empty answer': checked.filter(({ isEmpty }) => isEmpty),
    // Astryx records a compiler that failed to run in just the same way.
    'no errors on record, but no code to confirm that with': stored.filter(
      ({ errors }) => errors?.length === 0,
    ),
  };
  const isAbsent = gaps['no code and no record of a compiler run'].length === attempts.length;
  return {
    attempts: [
      ...checked
        .filter(({ isEmpty, findings }) => !isEmpty || findings.length > 0)
        .map(({ prompt, findings, uses }) => ({ target, prompt, findings, uses })),
      ...stored.map(({ prompt, errors }) => ({
        isUnconfirmed: errors?.length === 0,
        target,
        prompt,
        findings: inferred.filter(({ file }) => file === fileOf(prompt)),
      })),
    ],
    notMeasured: isAbsent
      ? []
      : Object.entries(gaps)
          .flatMap(([gap, members]) =>
            members.length > 0
              ? [`${target}: ${gap}, for ${members.map(({ prompt }) => prompt).join(', ')}.`]
              : [],
          )
          .concat(uncheckable),
  };
}
