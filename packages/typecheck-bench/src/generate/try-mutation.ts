import { chooseAnchor, type Anchor } from '@vibegate/signature';
import { applyEdit } from './edit.ts';
import type { Mutation } from './find-mutations.ts';
import { grade, type Grades } from './grade.ts';
import type { Changed, Probe } from './probe.ts';
import { wordsOf, type Source, type Sources } from './read-sources.ts';
import { USE_MISTAKES } from './use-mistakes.ts';

/** A mutation that was seen to fail. */
export interface Failure extends Grades {
  readonly mutation: Mutation;
  /** The mutated file, as it is saved. */
  readonly text: string;
  readonly anchor: Anchor;
}

// A repair needs no clue to these.
const BUILT_IN_WORDS = new Set(
  'await export import from type readonly string number boolean bigint null undefined true false'.split(' '),
);

/** Undefined if the project still compiles, or if what remains is not enough to repair it. */
export async function tryMutation(
  probe: Probe,
  sources: Sources,
  mutation: Mutation,
): Promise<Failure | undefined> {
  const { source, edit } = mutation;
  const failing = applyEdit(source.tree.text, edit);
  const errors = await probe.withChange(source.path, failing, (changed) => findCaused(changed, mutation));
  const anchor = chooseAnchor(errors);
  if (
    !anchor ||
    sources.get(anchor.file)?.isLinked !== false ||
    !isRepairable(mutation, failing, errors, sources)
  ) {
    return undefined;
  }

  const { file, line, column, code, message } = anchor;
  const grades = grade(mutation, failing, anchor, sources);
  return { mutation, text: source.mark + failing, anchor: { file, line, column, code, message }, ...grades };
}

async function findCaused(changed: Changed, { source, users, dependents }: Mutation): Promise<Anchor[]> {
  if (!(await changed.isWellFormed())) return [];
  // A mutation that fails at all nearly always fails in these few files, so the rest are checked only if it does.
  const errors = await changed.errors(pathsOf([source, ...users]));
  if (errors.length === 0) return [];
  return [
    ...errors,
    ...(await changed.errors(pathsOf(dependents.filter((other) => !users.includes(other))))),
  ];
}

/** Every name that the fix must put back can still be read in the errors or in the code around them. */
function isRepairable(
  mutation: Mutation,
  failing: string,
  errors: readonly Anchor[],
  sources: Sources,
): boolean {
  const { kind, source, edit } = mutation;
  const stated = new Set(wordsOf([failing, ...errors.map(({ message }) => message)].join('\n')));
  const nearby = new Set([...errors.map(({ file }) => file), ...source.imports]);
  const others = [...sources.values()].filter((other) => other !== source);
  // What is misused is still declared somewhere, and a lost import's module may be a file's name.
  const holds = (other: Source, word: string): boolean =>
    kind in USE_MISTAKES
      ? other.words.has(word) || wordsOf(other.path).includes(word)
      : other.words.has(word) && nearby.has(other.path);

  const lost = source.tree.text.slice(edit.start, edit.end).replaceAll(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
  return wordsOf(lost).every(
    (word) => BUILT_IN_WORDS.has(word) || stated.has(word) || others.some((other) => holds(other, word)),
  );
}

function pathsOf(sources: readonly Source[]): string[] {
  return sources.map(({ path }) => path);
}
