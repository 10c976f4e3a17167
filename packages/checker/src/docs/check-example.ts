import * as ast from 'typescript/ast';
import type { ExplainedFault, FileAnalysis } from '../code/analyse.ts';
import { analyseFiles } from '../code/check-files.ts';
import { attributeExpression } from '../code/syntax.ts';
import type { Library, NamedExport } from '../library/library.ts';
import { linesMarkedWrong } from './counterexamples.ts';
import type { Drift, Example } from './docs-page.ts';
import { readImports } from './import-statements.ts';

export interface CheckedExample {
  readonly drifts: readonly Drift[];
  /** The library's exports that it uses. */
  readonly uses: readonly string[];
}

// A sketch such as `<Toast type="...">...</Toast>` does not claim to be whole.
const PLACEHOLDER = /(?:\w=["']|>)\s*(?:\.{3}|…)\s*["'<]/;
// Docs list elements one under another, and the parser takes that in its stride.
const ADJACENT_ELEMENTS = 2657;
// A value is of the wrong type, whatever the project's settings are.
const PLAIN_MISTAKES = new Set([2322, 2339, 2345, 2353, 2551, 2554, 2741]);
const WRONG_ARGUMENT_SHAPE = new Set([2353, 2554, 2561]);

/**
 * Compiles an example, importing for it the library's exports that it takes for granted. `find` gives the export
 * that a name stands for on its page. Null when it is a sketch, or has nothing to do with the library.
 */
export async function checkExample(
  library: Library,
  example: Example,
  find: (name: string) => NamedExport | undefined,
): Promise<CheckedExample | null> {
  const { code, line, keepsLines } = example;
  const assumed = freeNames(code).flatMap((name) => find(name) ?? []);
  if (PLACEHOLDER.test(code) || (assumed.length === 0 && !code.includes(library.name))) return null;
  // On the example's first line, so that its line numbers stand.
  const prelude = assumed.map(
    ({ name, specifier, isDefault }) =>
      `import { ${isDefault ? 'default as ' : ''}${name} } from ${JSON.stringify(specifier)}; `,
  );
  const [analysis] = await analyseFiles(library.compiler, library.name, {
    'vibegate-example.tsx': `export {}; ${prelude.join('')}${code}`,
  });
  if (
    !analysis ||
    analysis.faults.some(
      ({ isSyntactic, diagnostic }) => isSyntactic && diagnostic.code !== ADJACENT_ELEMENTS,
    )
  ) {
    return null;
  }

  const excused = linesMarkedWrong(code);
  const isWhole =
    !example.isJavaScript &&
    assumed.length === 0 &&
    analysis.faults.every(
      ({ about, diagnostic, finding }) => about || finding.causedBy || PLAIN_MISTAKES.has(diagnostic.code),
    );
  const drifts = analysis.faults
    .filter(
      ({ finding, isSuppressed }) => !isSuppressed && !finding.causedBy && !excused.has(finding.line - 1),
    )
    .filter((fault) =>
      fault.about
        ? isCertain(fault, analysis, example)
        : isWhole && !fault.finding.evidence.includes('import.meta'),
    )
    .map(({ finding }) => ({
      signature: finding.signature,
      reason: 'An example in the docs makes this same error.',
      quote: finding.evidence,
      line: keepsLines ? line + finding.line - 1 : line,
    }));
  return { drifts, uses: analysis.uses };
}

/** The names that an example renders or calls without declaring them. */
function freeNames(code: string): string[] {
  const used = code.match(/(?<=<)[A-Z][\w$]*|(?<![\w$.])[A-Za-z_$][\w$]*(?=\(|<[\w$, ]+>\()/g) ?? [];
  const declared = new Set([
    ...readImports(code).flatMap(({ words }) => words),
    ...(code.match(/(?<=\b(?:function|class|const|let|var|interface|type|enum)\s+)[\w$]+/g) ?? []),
    ...(code.match(/(?<=\b(?:const|let|var)\s*[{[])[^=]*/g) ?? []).flatMap(
      (pattern) => pattern.match(/[\w$]+/g) ?? [],
    ),
  ]);
  return [...new Set(used)].filter((name) => !declared.has(name));
}

/** Whether the fault would stand in any whole program that the fragment could be part of. */
function isCertain(
  { parts, node, about, diagnostic }: ExplainedFault,
  { masks }: FileAnalysis,
  { isJavaScript }: Example,
): boolean {
  // Imports are checked by themselves, and a project's own rules for them are not the docs' business.
  if (ast.isImportDeclaration(node) || ast.isImportSpecifier(node)) return false;
  if (parts.kind === 'unknown-export' || parts.kind === 'unknown-prop') return true;
  // A comment in an element stands for what was left out.
  if (parts.kind === 'missing-prop') return !hasComment(node, parts.prop);
  if (ast.isJsxAttribute(node) && isLiteral(node)) return true;
  if (parts.kind === 'bad-call' && WRONG_ARGUMENT_SHAPE.has(diagnostic.code)) return !hasComment(node, '');
  // Values that the fragment does not declare, or that JavaScript leaves untyped, mislead inference.
  const isInferredBlind = masks.some(
    ({ subject }) => subject === about?.name || subject?.startsWith(`${about?.name}.`),
  );
  return !isJavaScript && !isInferredBlind && !hasComment(node, '');
}

function isLiteral(attribute: ast.JsxAttribute): boolean {
  const value = attributeExpression(attribute);
  return value === undefined || ast.isStringLiteral(value) || ast.isNumericLiteral(value);
}

function hasComment(node: ast.Node, prop: string): boolean {
  const holder = prop === 'children' && ast.isJsxOpeningElement(node) ? node.parent : node;
  return /\/\*|(?<!:)\/\/ /.test(holder.getText());
}
