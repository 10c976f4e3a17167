import type { Finding } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { DiagnosticCategory } from 'typescript/async';
import { isTypeScript, type Compiler, type Files } from './compiler.ts';
import { toFindings } from './findings.ts';
import { findUsage } from './usage.ts';

export interface CheckResult {
  readonly findings: readonly Finding[];
  /** No TypeScript file holds any code, so the lack of findings means nothing. */
  readonly isEmpty: boolean;
  /** The library's components and functions that the code uses. */
  readonly uses: readonly string[];
  /** Where the compiler was kept from seeing errors: `Component`, `Component.prop`, or `*` for everywhere. */
  readonly masked: readonly string[];
}

export async function checkFiles(
  compiler: Compiler,
  library: string | null,
  files: Files,
): Promise<CheckResult> {
  const exposed = Object.entries(files).map(([path, text]) => [
    path,
    isTypeScript(path) ? expose(text) : text,
  ]);
  return compiler.compile(Object.fromEntries(exposed), async ({ program, checker, sources, tidy }) => {
    const scope = { checker, library, tidy };
    const findings: Finding[] = [];
    const uses: string[] = [];
    const masked: string[] = [];
    for (const source of sources) {
      const syntactic = await program.getSyntacticDiagnostics(source.file.fileName);
      const semantic = await program.getSemanticDiagnostics(source.file.fileName);
      const errors = [...syntactic, ...semantic].filter(
        ({ category }) => category === DiagnosticCategory.Error,
      );
      const usage = await findUsage(scope, source.file);
      findings.push(...(await toFindings(scope, source, errors)));
      uses.push(...usage.uses);
      masked.push(...usage.masked, ...(syntactic.length > 0 ? ['*'] : []));
    }
    return {
      findings,
      isEmpty: !sources.some(({ file }) => hasCode(file)),
      uses: [...new Set(uses)].toSorted(),
      masked: [...new Set(masked)].toSorted(),
    };
  });
}

/** Disarms suppression comments, so that the errors behind them are found like any other. */
function expose(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll(/@ts-(?=ignore|nocheck|expect-error)/gi, '@ts_');
}

function hasCode(file: ast.SourceFile): boolean {
  const isFiller = (statement: ast.Statement): boolean =>
    ast.isImportDeclaration(statement) ||
    ast.isExportDeclaration(statement) ||
    ast.isEmptyStatement(statement) ||
    (ast.isExpressionStatement(statement) && ast.isStringLiteral(statement.expression));
  return !file.isDeclarationFile && !file.statements.every(isFiller);
}
