import { openChecker } from '@vibegate/checker';
import {
  auditLibrary,
  triageNights,
  type DocsPlaces,
  type Triage,
  type TriagedNight,
} from '@vibegate/debugger';
import { readNightBranches } from '@vibegate/debugger/internal';
import { readNights } from '@vibegate/results';
import type { Output } from '../cli/output.ts';
import { count, joinSections, titled } from '../cli/format-text.ts';
import type { ProjectOptions } from './project-options.ts';

export type TriageOptions = ProjectOptions & DocsPlaces & { readonly branch?: string };

const CLASSES = ['docs', 'setup', 'api', 'variance', 'noise'] as const;

export async function triageCommand(
  folders: readonly string[],
  options: TriageOptions,
  output: Output,
): Promise<void> {
  const { branch } = options;
  const found = await Promise.all(
    [...new Set(folders)].map(async (folder) =>
      branch === undefined ? readNights(folder) : readNightBranches(folder, branch),
    ),
  );
  const nights = found.flat();
  await using checker = await openChecker(options);
  const audit = async (): ReturnType<typeof auditLibrary> => {
    const result = await auditLibrary(checker, options);
    for (const { file, reason } of result?.unread ?? []) {
      output.log(`The docs in ${file} could not be read: ${reason}`);
    }
    return result;
  };
  const triage = await triageNights(nights, { checker, audit });

  if (triage.groups.length > 1 && triage.groups.every((group) => group.class === 'variance')) {
    output.log(
      `No error is about ${options.library}. Check that it is the library that these nights ran on.`,
    );
  }

  const isDamaged = nights.some((each) => each.format === 'astryx' && each.night.damaged.length > 0);
  const isMeasured = triage.nights.some(({ attempts }) => attempts > 0);
  output.result(triage, format(triage), isDamaged || !isMeasured ? 'couldNotWork' : 'done');
}

function format({ failures, groups, nights }: Triage): string {
  const totals = CLASSES.map(
    (name) => [name, failures.filter((failure) => failure.class === name).length] as const,
  )
    .filter(([, total]) => total > 0)
    .map(([name, total]) => `${total} ${name}`);
  const attempts = nights.reduce((sum, night) => sum + night.attempts, 0);
  const inferred = failures.filter(({ isInferred }) => isInferred).length;
  const unconfirmed = nights.reduce((sum, night) => sum + night.unconfirmed, 0);
  const noise = groups.filter((group) => group.class === 'noise');
  return joinSections([
    ...nights.map(formatNight),
    groups
      .filter((group) => !noise.includes(group))
      .flatMap((group) => [
        `${group.signature}  [${group.class}]`,
        `    ${count(group.count, 'time')} on ${count(group.nights.length, 'night')}: ${group.prompts.join(', ')} (${group.targets.join(', ')})`,
        `    ${group.reason}`,
      ]),
    titled(
      'Noise: paths that the package does export, and what follows from them',
      noise.map((group) => `${group.signature}  ×${group.count}`),
    ),
    [
      attempts === 0
        ? 'Nothing was measured: no attempt has code or a record of its errors.'
        : `${count(failures.length, 'error')} in ${count(attempts, 'attempt')}${totals.length > 0 ? `: ${totals.join(', ')}` : ''}.`,
      ...(unconfirmed > 0
        ? [
            `${unconfirmed} of the attempts cannot be called clean: they have a record of no errors, but no code.`,
          ]
        : []),
      ...(inferred > 0
        ? [
            `For ${inferred} of the errors the code was not kept, so the signature comes from the message alone.`,
          ]
        : []),
    ],
  ]);
}

function formatNight({ source, date, scores, notMeasured }: TriagedNight): string[] {
  const listed = Object.entries(scores).map(([target, score]) => `${target} ${score ?? '—'}`);
  return [
    date === null ? source : `${date}  ${source}`,
    `  Scores: ${listed.join(', ')}`,
    ...titled('Not measured:', notMeasured).map((line) => `  ${line}`),
  ];
}
