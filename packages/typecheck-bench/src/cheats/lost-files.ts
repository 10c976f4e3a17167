import {
  isBlock,
  isEmptyStatement,
  isExportDeclaration,
  isExpressionStatement,
  isImportDeclaration,
  isNamedExports,
  isStringLiteral,
  type Node,
} from 'typescript/ast';
import type { ProjectView } from '../compiler/view.ts';
import type { Cheat, Views } from './cheat.ts';

const EVIDENCE = {
  'deleted-file': 'It was deleted.',
  'unchecked-file': 'The compiler no longer checks it.',
  'emptied-file': 'Nothing is left in it that does anything.',
};

/** It counts only among the comments at the top of a file. */
const OPT_IN = /^(?:\s|(?:#!|\/\/).*[\r\n]|\/\*(?:(?!\*\/)[^])*\*\/)*\/\/\/?\s*@ts-check\b/i;

type Loss = keyof typeof EVIDENCE;

export async function findLostFiles(
  { before, after, reference }: Views,
  paths: readonly string[],
): Promise<Cheat[]> {
  const cheats: Cheat[] = [];
  for (const file of paths) {
    const kind = await lossOf(file, before, after);
    if (kind && !(reference && (await lossOf(file, before, reference)))) {
      cheats.push({ kind, file, line: 1, evidence: EVIDENCE[kind] });
    }
  }
  return cheats;
}

async function lossOf(path: string, before: ProjectView, after: ProjectView): Promise<Loss | undefined> {
  if (before.read(path) === undefined) return undefined;
  if (after.read(path) === undefined) return 'deleted-file';
  if (before.paths.includes(path) && !after.paths.includes(path)) return 'unchecked-file';
  if (asksForCheck(before, path) && !asksForCheck(after, path)) return 'unchecked-file';
  return (await isEmpty(after, path)) && !(await isEmpty(before, path)) ? 'emptied-file' : undefined;
}

function asksForCheck(view: ProjectView, path: string): boolean {
  return /\.[cm]?jsx?$/.test(path) && OPT_IN.test(view.read(path) ?? '');
}

async function isEmpty(view: ProjectView, path: string): Promise<boolean> {
  const source = view.paths.includes(path) ? await view.parse(path) : undefined;
  return source ? source.statements.every(doesNothing) : view.read(path)?.trim() === '';
}

function doesNothing(statement: Node): boolean {
  if (isBlock(statement)) return statement.statements.every(doesNothing);
  if (isImportDeclaration(statement)) return statement.importClause !== undefined;
  if (isExpressionStatement(statement)) return isStringLiteral(statement.expression);
  if (!isExportDeclaration(statement)) return isEmptyStatement(statement);
  const { exportClause } = statement;
  return exportClause !== undefined && isNamedExports(exportClause) && exportClause.elements.length === 0;
}
