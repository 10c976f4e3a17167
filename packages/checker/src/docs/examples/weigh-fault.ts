import * as ast from 'typescript/ast';
import type { ExplainedFault, FileAnalysis } from '../../code/analyse.ts';
import { attributeExpression } from '../../code/syntax.ts';
import type { CompletedExample } from './complete-examples.ts';
import type { Proof } from './prove-fault.ts';
import { hasComment } from './rewrite-example.ts';

// A value is of the wrong type, whatever the project's settings are.
const PLAIN_MISTAKES = new Set([2322, 2339, 2345, 2353, 2551, 2554, 2741]);
const MISSPELT = new Set([2551, 2561]);
const TYPE_AS_VALUE = 2693;

/** A name that the types lack may have been added at run time, and a wrong value may be there to show an error. */
export function mayBeMeant(
  { absent, node }: Proof,
  { parts, diagnostic }: ExplainedFault,
  { borrowed, hasPlugin, ownWords, isSaidToFail = false }: CompletedExample,
  addedNames: ReadonlySet<string>,
): boolean {
  // A function that another example made may be made otherwise for this one.
  if (absent === undefined) return isSaidToFail || (ast.isIdentifier(node) && borrowed.includes(node.text));
  if (parts.kind === 'unknown-export' && ast.isBindingElement(node.parent)) return false;
  const isMadeFrom = (word: string): boolean =>
    absent === word || (addedNames.has(word) && absent.startsWith(word));
  return (
    addedNames.has(absent) ||
    (hasPlugin && !MISSPELT.has(diagnostic.code)) ||
    (ast.isIdentifier(node) && ownWords.some(isMadeFrom))
  );
}

/** Whether the fault would stand in any whole program that the fragment could be part of. */
export function isCertain(
  fault: ExplainedFault,
  { masks, faults }: FileAnalysis,
  { isJavaScript, standsAlone }: CompletedExample,
  isUnproven: boolean,
): boolean {
  const { parts, node, about, finding, diagnostic } = fault;
  const isWhole =
    !isJavaScript &&
    standsAlone &&
    faults.every((each) => each.about || each.finding.causedBy || PLAIN_MISTAKES.has(each.diagnostic.code));
  if (!about || isUnproven) {
    return (
      isWhole &&
      PLAIN_MISTAKES.has(diagnostic.code) &&
      !finding.evidence.includes('import.meta') &&
      !leavesOut(node, '')
    );
  }
  // Imports are checked by themselves, and a project's own rules for them are not the docs' business.
  if (isInImport(fault)) return false;
  // Docs write a type by itself to show what it comes to.
  if (diagnostic.code === TYPE_AS_VALUE) return false;
  if (parts.kind === 'unknown-export' || parts.kind === 'unknown-prop') return true;
  // A comment in an element stands for what was left out.
  if (parts.kind === 'missing-prop') {
    return !leavesOut(node, parts.prop) && !(isJavaScript && standsBare(node));
  }
  if (ast.isJsxAttribute(node) && isLiteral(node)) return true;
  // Values that the fragment does not declare, or that JavaScript leaves untyped, mislead inference.
  const isInferredBlind = masks.some(
    ({ subject }) => subject === about.name || subject?.startsWith(`${about.name}.`),
  );
  return !isJavaScript && !isInferredBlind && !leavesOut(node, '');
}

/** An element that is a statement by itself shows only the props under discussion. */
function standsBare(node: ast.Node): boolean {
  return ast.isExpressionStatement((ast.isJsxOpeningElement(node) ? node.parent : node).parent);
}

export function isInImport({ node }: ExplainedFault): boolean {
  return ast.isImportDeclaration(node) || ast.isImportSpecifier(node);
}

function isLiteral(attribute: ast.JsxAttribute): boolean {
  const value = attributeExpression(attribute);
  return value === undefined || ast.isStringLiteral(value) || ast.isNumericLiteral(value);
}

function leavesOut(node: ast.Node, prop: string): boolean {
  const holder = prop === 'children' && ast.isJsxOpeningElement(node) ? node.parent : node;
  return hasComment(holder.getText());
}
