import type { Finding } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import { DiagnosticCategory, type Diagnostic } from 'typescript/async';
import { isTypeScript, type Compiler, type Files } from '../compiler/compiler.ts';
import { toFindings } from './findings.ts';
import { findUsage } from './usage.ts';

export interface CheckResult {
  readonly findings: readonly Finding[];
  /** There is no answer in TypeScript, so the lack of findings means nothing. */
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
    const allErrors: Diagnostic[] = [];
    let hasSyntaxError = false;
    for (const source of sources) {
      const syntactic = await program.getSyntacticDiagnostics(source.file.fileName);
      const semantic = await program.getSemanticDiagnostics(source.file.fileName);
      const errors = [...syntactic, ...semantic].filter(
        ({ category }) => category === DiagnosticCategory.Error,
      );
      findings.push(...(await toFindings(scope, source, errors)));
      allErrors.push(...errors);
      hasSyntaxError ||= syntactic.length > 0;
    }
    const { uses, masked } = await findUsage(
      scope,
      sources.map(({ file }) => file),
      allErrors,
    );
    // JavaScript is not checked, so anything could be wrong in it.
    const hasUncheckedUse = Object.entries(files).some(
      ([path, text]) => /\.(jsx|[cm]?js)$/.test(path) && library !== null && text.includes(library),
    );
    return {
      findings,
      isEmpty: !sources.some(({ file }) => hasCode(file)) || (hasUncheckedUse && uses.length === 0),
      uses,
      masked: hasSyntaxError || hasUncheckedUse ? ['*'] : masked,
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
    ast.isTypeAliasDeclaration(statement) ||
    ast.isInterfaceDeclaration(statement) ||
    (ast.isExpressionStatement(statement) && ast.isStringLiteral(statement.expression));
  return !file.isDeclarationFile && !file.statements.every(isFiller);
}
