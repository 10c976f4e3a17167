import * as ast from 'typescript/ast';
import type { Code, Located } from '../syntax/code.ts';
import { isReference, nameOf } from '../syntax/expressions.ts';
import type { Tree } from '../syntax/tree.ts';

/** Tells live code from that in a top-level declaration which nothing exported or run leads to. */
export function createIsLive({ trees }: Code): (place: Located) => boolean {
  const dead = new Set(trees.flatMap((tree) => findDead(tree).flatMap((each) => tree.within(each))));
  return ({ node }) => !dead.has(node);
}

function findDead(tree: Tree): ast.Node[] {
  const statements = [...tree.file.statements].filter((each) => !ast.isImportDeclaration(each));
  // A snippet exports nothing, so any part of it may be the answer.
  if (!statements.some(isExported)) return [];
  const live = new Set(statements.filter((each) => isExported(each) || namesOf(each).length === 0));
  const byName = new Map<string, ast.Statement[]>();
  for (const statement of statements) {
    for (const name of namesOf(statement)) byName.set(name, [...(byName.get(name) ?? []), statement]);
  }
  for (const statement of live) {
    for (const { text } of tree.within(statement).filter(isReference)) {
      for (const other of byName.get(text) ?? []) live.add(other);
      byName.delete(text);
    }
  }
  return statements.filter((each) => !live.has(each));
}

function isExported(statement: ast.Node): boolean {
  return /^export\b/.test(statement.getText());
}

/** None for a statement that does more than declare plain names. */
function namesOf(statement: ast.Node): string[] {
  const declared = ast.isVariableStatement(statement)
    ? [...statement.declarationList.declarations]
    : [statement];
  const names = declared.flatMap((each) => nameOf(each) ?? []);
  return names.length === declared.length ? names : [];
}
