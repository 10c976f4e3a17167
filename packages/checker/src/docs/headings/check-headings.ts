import { formatSignature } from '@vibegate/signature';
import { listMembers } from '../../library/list-members.ts';
import type { Library, NamedExport } from '../../library/library.ts';
import { surveyTypes } from '../../library/survey-types.ts';
import type { ApiHeading, Drift, PassedOver } from '../docs-page.ts';
import type { PageContext } from '../examples/complete-examples.ts';
import { exportBinding, importBinding, type Binding } from '../examples/example-names.ts';
import { probeMember, type Owner, type Verdict } from './probe-member.ts';

export interface CheckedHeadings {
  readonly drifts: readonly Drift[];
  readonly compared: number;
  readonly passedOver: readonly PassedOver[];
}

interface Setting extends PageContext {
  readonly library: Library;
  readonly exports: ReadonlyMap<string, NamedExport>;
}

export async function checkHeadings(
  headings: readonly ApiHeading[],
  setting: Setting,
): Promise<CheckedHeadings> {
  const groups = new Map<string, ApiHeading[]>();
  for (const heading of headings) {
    const key = heading.owner ?? `${heading.section} ${heading.isMember}`;
    groups.set(key, [...(groups.get(key) ?? []), heading]);
  }
  const judged = (
    await Promise.all(
      [...groups.values()].map((group) =>
        judgeGroup(
          group,
          headings.find(({ line }) => line === group[0]?.section),
          setting,
        ),
      ),
    )
  ).flat();
  return {
    drifts: judged.flatMap(({ name, quote, line, verdict }) =>
      typeof verdict === 'string'
        ? []
        : { ...verdict, reason: `A heading presents \`${name}\`, which the types do not have.`, quote, line },
    ),
    compared: judged.filter(({ verdict }) => verdict !== 'unknown').length,
    passedOver: judged.flatMap(({ line, verdict }) =>
      verdict === 'unknown' ? ({ kind: 'heading', line } as const) : [],
    ),
  };
}

/** A heading may be about an option, a callback or another package, unless most of those like it are the library's. */
async function judgeGroup(
  group: readonly ApiHeading[],
  above: ApiHeading | undefined,
  setting: Setting,
): Promise<(ApiHeading & { readonly verdict: Verdict })[]> {
  const { library, exports, addedNames } = setting;
  const owner = group[0]?.owner;
  // Under `useThing()` stand the functions that it returns.
  const maker = above && !above.isMember ? exports.get(above.name) : undefined;
  const owners: Owner[] =
    owner !== undefined
      ? findOwners(owner, setting)
      : maker
        ? [{ ...exportBinding(maker), isCalled: /^[a-z]/.test(maker.name) }]
        : await guessOwner(group, setting);
  const verdicts = await Promise.all(group.map((heading) => judge(heading, owners, setting)));
  const sound = verdicts.filter((verdict) => verdict === 'present').length;
  const isNamed =
    owner !== undefined && (isPackageName(library, owner) || (/^[A-Z]/.test(owner) && exports.has(owner)));
  const isTrusted = isNamed || (sound >= (owner === undefined ? 2 : 1) && sound * 2 >= group.length);
  return group.map((heading, index) => {
    const verdict = verdicts[index] ?? 'unknown';
    const isSettled = verdict === 'present' || (isTrusted && !addedNames.has(heading.name));
    return { ...heading, verdict: isSettled ? verdict : 'unknown' };
  });
}

async function judge(
  { owner, name, isMember }: ApiHeading,
  owners: readonly Owner[],
  { library, exports }: Setting,
): Promise<Verdict> {
  const isOfPackage = owner === undefined ? !isMember || owners.length === 0 : isPackageName(library, owner);
  if (isOfPackage && (exports.has(name) || isPackageName(library, name))) return 'present';
  const verdicts = await Promise.all(owners.map((binding) => probeMember(library, binding, name)));
  if (verdicts.includes('present')) return 'present';
  const absence = verdicts.find((verdict) => verdict !== 'unknown');
  if (owner !== undefined) return absence ?? 'unknown';
  // With no owner given, a name that the types have anywhere may be what is meant.
  if ((await surveyTypes(library)).words.has(name)) return 'unknown';
  return absence ?? { signature: formatSignature({ kind: 'unknown-export', specifier: library.name, name }) };
}

/** All that the word before the dot may stand for: the examples' own variable, an export, or the package. */
function findOwners(owner: string, { library, exports, find }: Setting): Binding[] {
  const named = [...exports.values()].filter(({ name }) => name.toLowerCase() === owner.toLowerCase());
  const whole = isPackageName(library, owner) ? ['default', '*'] : [];
  return [
    ...[find(owner) ?? []].flat(),
    ...named.map(exportBinding),
    ...whole.map((imported) => importBinding(library.name, imported)),
  ];
}

/** The export that has most of these names as members, unless more of them are exports themselves. */
async function guessOwner(group: readonly ApiHeading[], { library, exports }: Setting): Promise<Binding[]> {
  const score = (names: { has(name: string): boolean }): number =>
    group.filter(({ name }) => names.has(name)).length;
  const [best] = (await listMembers(library)).toSorted(
    (left, right) => score(right.members) - score(left.members),
  );
  return best && score(best.members) > score(exports) ? [exportBinding(best)] : [];
}

function isPackageName({ name }: Library, word: string): boolean {
  return word.toLowerCase() === name.replace(/^@.*\//, '').replaceAll(/\W/g, '');
}
