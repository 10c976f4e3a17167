import { checkFiles } from '../../code/check-files.ts';
import type { Library } from '../../library/library.ts';
import { listOptionSets, type OptionSet } from '../../library/option-sets.ts';
import { surveyTypes } from '../../library/survey-types.ts';
import type { Drift, ListedName, NameList, PassedOver } from '../docs-page.ts';
import { exportBinding } from '../examples/example-names.ts';

export interface CheckedOptions {
  readonly drifts: readonly Drift[];
  readonly compared: number;
  readonly passedOver: readonly PassedOver[];
}

// A list is taken for an export's options when the export takes this many of its names, and this share of them.
const FEWEST = 3;
const SHARE = 2 / 3;
const UNKNOWN_NAME = /^TS(?:2322|2353|2559|2561|2769)$/;

/** `skipped` names the components whose props the page gives in a form that is compared more closely. */
export async function checkOptions(
  library: Library,
  lists: readonly NameList[],
  skipped: readonly string[],
): Promise<CheckedOptions> {
  const long = lists.filter(({ names }) => names.length >= FEWEST);
  const sets = long.length > 0 ? await listOptionSets(library) : [];
  const verdicts = await Promise.all(
    long.flatMap((list) => {
      const set = findOwner(list, sets);
      if (!set || skipped.includes(set.owner.name)) return [];
      return list.names.map(async (entry) => ({ entry, verdict: await judge(library, set, entry) }));
    }),
  );
  return {
    drifts: verdicts.flatMap(({ verdict }) => (typeof verdict === 'string' ? [] : verdict)),
    compared: verdicts.filter(({ verdict }) => verdict !== 'unknown').length,
    passedOver: verdicts.flatMap(({ entry: { line }, verdict }) =>
      verdict === 'unknown' ? ({ kind: 'option', line } as const) : [],
    ),
  };
}

/** Of the exports that fit, one that a heading names, or else the one that fits best. */
function findOwner({ names, titles }: NameList, sets: readonly OptionSet[]): OptionSet | undefined {
  const words = titles.map((title) => new Set(title.match(/[\w$]+/g)));
  return sets
    .map((set) => ({
      set,
      taken: names.filter(({ name }) => set.names.has(name)).length,
      depth: words.findLastIndex((each) => each.has(set.owner.name)),
    }))
    .filter(({ taken }) => taken >= FEWEST && taken >= names.length * SHARE)
    .toSorted((left, right) => right.depth - left.depth || right.taken - left.taken)[0]?.set;
}

async function judge(
  library: Library,
  { owner, position, isConstruct, names }: OptionSet,
  { name, quote, line }: ListedName,
): Promise<Drift | 'present' | 'unknown'> {
  if (names.has(name)) return 'present';
  // A name that the types have anywhere may be a parameter, or belong to a type much like this one.
  if ((await surveyTypes(library)).words.has(name)) return 'unknown';
  const use = `${isConstruct ? 'new ' : ''}Owner(${'null as never, '.repeat(position)}{ ${name}: null as never });`;
  const isComponent =
    position === 0 && !isConstruct && /^[A-Z]/.test(owner.name) && library.compiler.jsxPrelude !== null;
  const { findings } = await checkFiles(library.compiler, library.name, {
    'vibegate-probe.tsx': `${exportBinding(owner).declare('Owner')} ${isComponent ? `<Owner ${name} />;` : use}`,
  });
  const finding = findings.find(({ code, signature, message }) =>
    isComponent
      ? signature.startsWith('unknown-prop:')
      : signature.startsWith('bad-call:') && UNKNOWN_NAME.test(code) && message.includes(name),
  );
  const reason = `The docs list \`${name}\`, which the types do not have.`;
  return finding ? { signature: finding.signature, reason, quote, line } : 'unknown';
}
