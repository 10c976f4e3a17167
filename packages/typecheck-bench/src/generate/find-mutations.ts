import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as ast from 'typescript/ast';
import { withoutByteOrderMark } from '../context/lines.ts';
import { DECLARATION_MISTAKES } from './declaration-mistakes.ts';
import type { Edit } from './edit.ts';
import { findDependents, type Source, type Sources } from './read-sources.ts';
import { draw } from './seeded-order.ts';
import { USE_MISTAKES } from './use-mistakes.ts';

export interface Mutation {
  readonly kind: string;
  readonly source: Source;
  readonly subject: string;
  readonly edit: Edit;
  /** The other files in which it could cause an error. */
  readonly dependents: readonly Source[];
  /** For a mistake in a declaration, those of them that name its subject. */
  readonly users: readonly Source[];
  /** Its place in the seed's order. */
  readonly order: number;
}

const KINDS = Object.entries({ ...DECLARATION_MISTAKES, ...USE_MISTAKES });

// A repair may not change these files.
const TEST_OR_SETTINGS =
  /(^|\/)(tests?|specs?|e2e|testing|__\w+__)\/|(^|[./_-])(test|test-d|spec|config)\.[cm]?tsx?$|\.d\.([\w-]+\.)?[cm]?ts$/;
// Putting one of these back would look like an escape from the checker.
const ESCAPE = /\b(any|unknown|never|as)\b|@ts-/;

/**
 * Every mistake that could be made, at most one of a kind at each place, in the seed's order. A file is passed over if a
 * source or one of the project's other `files` is its twin, from which the original could be read.
 */
export function findMutations(
  folder: string,
  sources: Sources,
  seed: string,
  files: readonly string[] = [],
): Mutation[] {
  const all = [...sources.values()];
  const others = files
    .filter((path) => !sources.has(path) && /\.[cm]?tsx?\b/.test(path))
    .map((path) => withoutByteOrderMark(readFileSync(join(folder, path), 'utf8')));
  const byText = new Map<string, number>();
  for (const text of [...all.map(({ tree }) => tree.text), ...others]) {
    byText.set(text, (byText.get(text) ?? 0) + 1);
  }
  return all
    .filter(({ path, isLinked }) => !isLinked && /\.[cm]?tsx?$/.test(path) && !TEST_OR_SETTINGS.test(path))
    .filter(({ path, tree }) => byText.get(tree.text) === 1 && isUtf8(readFileSync(join(folder, path))))
    .flatMap((source) => mutationsIn(source, findDependents(sources, source), seed))
    .toSorted((one, other) => one.order - other.order);
}

function mutationsIn(source: Source, importers: readonly Source[], seed: string): Mutation[] {
  const mutations: Mutation[] = [];
  visit(source.tree, importers);
  return mutations;

  function visit(node: ast.Node, dependents: readonly Source[]): void {
    for (const [kind, find] of KINDS) {
      const { subject = '', edits = [] } = find(node) ?? {};
      const usable = edits.filter(({ start, end }) => !ESCAPE.test(source.tree.text.slice(start, end)));
      if (subject === '' || usable.length === 0) continue;
      // By count and not by position, which a checkout's line endings would move.
      const order = draw(seed, source.path, mutations.length);
      const edit = usable[order % usable.length];
      const users = kind in DECLARATION_MISTAKES ? dependents.filter(({ words }) => words.has(subject)) : [];
      if (edit) mutations.push({ kind, source, subject, edit, dependents, users, order });
    }
    node.forEachChild((child) => visit(child, isSealedBody(child) ? [] : dependents));
  }
}

/** Nothing in the body of a function that states its return type shows from another file. */
function isSealedBody(node: ast.Node): boolean {
  const { parent } = node;
  const isFunction =
    ast.isFunctionDeclaration(parent) || ast.isMethodDeclaration(parent) || ast.isArrowFunction(parent);
  return isFunction && parent.body === node && parent.type !== undefined;
}
