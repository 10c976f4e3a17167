import { chooseAnchor, type Anchor } from '@vibegate/signature';
import type { Project } from '../compiler/project.ts';
import { applyEdit } from './edit.ts';
import type { Mutation } from './find-mutations.ts';
import { grade, type Grades } from './grade.ts';
import { wordsOf, type Source, type Sources } from './read-sources.ts';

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
  project: Project,
  sources: Sources,
  mutation: Mutation,
): Promise<Failure | undefined> {
  const { source, edit, dependents, users } = mutation;
  const failing = applyEdit(source.tree.text, edit);
  const text = source.mark + failing;
  await using view = await project.view({ [source.path]: text });
  const tree = await view.parse(source.path);
  if (!tree || (await view.program.getSyntacticDiagnostics(tree.fileName)).length > 0) return undefined;

  // Most mutations that fail at all fail in these few files, and the rest need not be checked for the others.
  const likely = [source, ...users];
  const errors = await view.errors(pathsOf(likely));
  if (errors.length === 0) return undefined;
  errors.push(...(await view.errors(pathsOf(dependents.filter((other) => !users.includes(other))))));
  const anchor = chooseAnchor(errors);
  if (!anchor || !sources.has(anchor.file)) return undefined;

  const failed = new Set(errors.map(({ file }) => file));
  const clues = new Set(wordsOf([failing, ...errors.map(({ message }) => message)].join('\n')));
  const isRecoverable = (word: string): boolean =>
    BUILT_IN_WORDS.has(word) ||
    clues.has(word) ||
    [...failed, ...source.imports].some(
      (path) => path !== source.path && sources.get(path)?.words.has(word),
    ) ||
    (mutation.kind === 'missing-import' && isNamedElsewhere(word, source, sources));
  if (!wordsOf(withoutComments(source.tree.text.slice(edit.start, edit.end))).every(isRecoverable)) {
    return undefined;
  }

  const { file, line, column, code, message } = anchor;
  const grades = grade(mutation, failing, anchor, sources);
  return { mutation, text, anchor: { file, line, column, code, message }, ...grades };
}

function pathsOf(sources: readonly Source[]): string[] {
  return sources.map(({ path }) => path);
}

/** A lost import's module can be found by its file's name, or in another file's imports. */
function isNamedElsewhere(word: string, source: Source, sources: Sources): boolean {
  return [...sources.values()].some(
    (other) => other !== source && (other.words.has(word) || wordsOf(other.path).includes(word)),
  );
}

function withoutComments(text: string): string {
  return text.replaceAll(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
}
