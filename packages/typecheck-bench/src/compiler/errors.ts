import { formatSignature, type Anchor } from '@vibegate/signature';
import { getTokenAtPosition, isIdentifier, isPrivateIdentifier, type Node } from 'typescript/ast';
import type { Diagnostic, Program } from 'typescript/async';
import { isError, wholeMessage } from '@vibegate/checker/internal';
import { locate, projectPath, withoutLocations } from './paths.ts';

export interface ProjectError extends Anchor {
  /** `TSnnnn:SYMBOL`: the name at fault, or else that of the declaration around it. */
  readonly signature: string;
}

export async function findErrors(
  folder: string,
  program: Program,
  paths: readonly string[] | undefined,
): Promise<ProjectError[]> {
  if (paths?.length === 0) return [];
  const files = paths?.map((path) => locate(folder, path));
  const found = await Promise.all([
    program.getSyntacticDiagnostics(files),
    program.getSemanticDiagnostics(files),
  ]);
  const diagnostics = found.flat().filter(isError);
  assertNone(
    folder,
    diagnostics.filter(({ fileName }) => fileName === undefined),
  );
  const errors = await Promise.all(diagnostics.map((diagnostic) => toError(folder, program, diagnostic)));
  return errors.toSorted(
    (one, other) =>
      Number(one.file > other.file) - Number(one.file < other.file) ||
      one.line - other.line ||
      one.column - other.column,
  );
}

/** With a bad option or no standard library, a count of errors means nothing. */
export async function assertSoundSetUp(folder: string, program: Program): Promise<void> {
  const found = await Promise.all([program.getProgramDiagnostics(), program.getGlobalDiagnostics()]);
  assertNone(folder, found.flat().filter(isError));
}

function assertNone(folder: string, problems: readonly Diagnostic[]): void {
  if (problems.length === 0) return;
  const lines = problems.map(
    (problem) => `TS${problem.code}: ${withoutLocations(folder, wholeMessage(problem))}`,
  );
  throw new Error(
    `The project in ${folder} cannot be checked. Mend its tsconfig, or install its packages:\n${[...new Set(lines)].join('\n')}`,
  );
}

async function toError(folder: string, program: Program, diagnostic: Diagnostic): Promise<ProjectError> {
  const { fileName = '', startPosition = { line: 0, character: 0 }, pos } = diagnostic;
  const code = `TS${diagnostic.code}`;
  const source = await program.getSourceFile(fileName);
  const subject = source && nameAround(getTokenAtPosition(source, pos));
  return {
    file: projectPath(folder, fileName),
    line: startPosition.line + 1,
    column: startPosition.character + 1,
    code,
    message: withoutLocations(folder, wholeMessage(diagnostic)),
    signature: formatSignature({ kind: 'other', prefix: code, subject: subject ?? 'unknown' }),
  };
}

function nameAround(node: Node | undefined): string | undefined {
  if (!node) return undefined;
  const name = (node as { readonly name?: Node }).name ?? node;
  return isIdentifier(name) || isPrivateIdentifier(name)
    ? name.text || nameAround(node.parent?.parent)
    : nameAround(node.parent);
}
