import type { Finding } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import type { Compilation, Compiler } from '../compiler/compiler.ts';
import { isTypeScript, type Files } from '../compiler/placement.ts';
import { analyse, type FileAnalysis } from './analyse.ts';
import type { Mask } from './mask.ts';
import { takeSecondLook } from './second-look.ts';
import { disarm } from './suppressions.ts';

export interface CheckResult {
  readonly findings: readonly Finding[];
  /** There is no answer in TypeScript, so the lack of findings means nothing. */
  readonly isEmpty: boolean;
  /** The library's exports that the code renders or calls, and the types and constants that it refers to. */
  readonly uses: readonly string[];
  /** Where the compiler was kept from seeing errors: `Component`, `Component.prop`, or `*` for everywhere. */
  readonly masked: readonly string[];
  /** Each thing that keeps the compiler from seeing errors, with its place. */
  readonly masks: readonly Mask[];
}

/** Sees the attempt once, while its program lasts. */
type Visit = (compilation: Compilation, analyses: readonly FileAnalysis[]) => Promise<void>;

export async function checkFiles(
  compiler: Compiler,
  library: string | null,
  files: Files,
  visit?: Visit,
): Promise<CheckResult> {
  const analyses = await analyseFiles(compiler, library, files, visit);
  // JavaScript is not checked, so anything could be wrong in it.
  const unchecked = Object.entries(files)
    .filter(([path, text]) => isJavaScript(path) && library !== null && text.includes(library))
    .map(([file]): Mask => ({ file, line: 1, kind: 'javascript', subject: '*', evidence: '' }));
  const masks = [...analyses.flatMap((each) => each.masks), ...unchecked];
  const uses = sortedSet(analyses.flatMap((each) => each.uses));
  const masked = sortedSet(masks.flatMap(({ subject }) => subject ?? []));
  return {
    findings: analyses.flatMap(({ faults }) => faults.map(({ finding }) => finding)),
    isEmpty: !analyses.some(({ file }) => hasCode(file)) || (unchecked.length > 0 && uses.length === 0),
    uses,
    masked: masked.includes('*') ? ['*'] : masked,
    masks,
  };
}

export async function analyseFiles(
  compiler: Compiler,
  library: string | null,
  files: Files,
  visit?: Visit,
): Promise<readonly FileAnalysis[]> {
  const exposed = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, isTypeScript(path) ? disarm(text) : text]),
  );
  const look = (version: Files): Promise<FileAnalysis[]> =>
    compiler.compile(version, (compilation) => analyse(compilation, library));
  const first = await compiler.compile(exposed, async (compilation) => {
    const analyses = await analyse(compilation, library);
    await visit?.(compilation, analyses);
    return analyses;
  });
  return takeSecondLook(exposed, first, look);
}

export function isJavaScript(path: string): boolean {
  return /\.(jsx|[cm]?js)$/.test(path);
}

function sortedSet(names: readonly string[]): string[] {
  return [...new Set(names)].toSorted();
}

function hasCode(file: ast.SourceFile): boolean {
  const isFiller = (statement: ast.Statement): boolean =>
    ast.isImportDeclaration(statement) ||
    ast.isExportDeclaration(statement) ||
    ast.isEmptyStatement(statement) ||
    ast.isTypeAliasDeclaration(statement) ||
    ast.isInterfaceDeclaration(statement) ||
    (ast.isExpressionStatement(statement) && ast.isStringLiteral(statement.expression));
  return !file.isDeclarationFile && !file.statements.every(isFiller);
}
