import * as ast from 'typescript/ast';
import { TypeFlags } from 'typescript/async';
import { declarationsOf, nodesOf } from './file-index.ts';
import { findOrigin, type Scope } from './origin.ts';
import { attributeExpression, attributeName } from './syntax.ts';

/** One element or call that uses the library. */
export interface Use {
  readonly name: string;
  /** The tag or the callee. */
  readonly subject: ast.Node;
  readonly isUntyped: boolean;
  readonly inputs: readonly Input[];
}

export interface Input {
  /** `Component.prop` for a prop, and the use's own name for a spread or an argument. */
  readonly name: string;
  readonly value: ast.Node;
  readonly isUntyped: boolean;
}

type Invocation =
  | ast.JsxOpeningLikeElement
  | ast.CallExpression
  | ast.NewExpression
  | ast.TaggedTemplateExpression;

const { SyntaxKind } = ast;
// Asking for a type is the costly part of a check, and these can never be `any`.
const ALWAYS_TYPED = new Set([
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.ArrowFunction,
  SyntaxKind.FalseKeyword,
  SyntaxKind.FunctionExpression,
  SyntaxKind.JsxElement,
  SyntaxKind.JsxFragment,
  SyntaxKind.JsxSelfClosingElement,
  SyntaxKind.NoSubstitutionTemplateLiteral,
  SyntaxKind.NullKeyword,
  SyntaxKind.NumericLiteral,
  SyntaxKind.PrefixUnaryExpression,
  SyntaxKind.StringLiteral,
  SyntaxKind.TemplateExpression,
  SyntaxKind.TrueKeyword,
]);

/** `members` names the methods of the library's types. */
export async function findUses(
  scope: Scope,
  file: ast.SourceFile,
  members: ReadonlyMap<ast.Node, string>,
): Promise<Use[]> {
  const invocations = invocationsIn(file);
  const subjects = new Map(invocations.map(subjectOf).map((subject) => [questionOf(subject), subject]));
  const origins = new Map(
    await Promise.all(
      [...subjects].map(async ([question, subject]) => [question, await findOrigin(scope, subject)] as const),
    ),
  );
  const uses = invocations.flatMap((node) => {
    const subject = subjectOf(node);
    const name = members.get(subject) ?? origins.get(questionOf(subject))?.name;
    return name === undefined ? [] : [{ name, subject, inputs: inputsOf(node, name) }];
  });
  const values = uses.flatMap(({ subject, inputs }) => [subject, ...inputs.map(({ value }) => value)]);
  const isUntyped = await findUntyped(scope, values);
  return uses.map(({ name, subject, inputs }) => ({
    name,
    subject,
    isUntyped: isUntyped(subject),
    inputs: inputs.map((input) => ({ ...input, isUntyped: isUntyped(input.value) })),
  }));
}

export function invocationsIn(file: ast.SourceFile): Invocation[] {
  return nodesOf(file).filter(
    (node) =>
      ast.isJsxOpeningLikeElement(node) ||
      ast.isCallExpression(node) ||
      ast.isNewExpression(node) ||
      ast.isTaggedTemplateExpression(node),
  );
}

export function subjectOf(node: Invocation): ast.Node {
  if (ast.isTaggedTemplateExpression(node)) return node.tag;
  return ast.isJsxOpeningLikeElement(node) ? node.tagName : node.expression;
}

function inputsOf(node: Invocation, name: string): Omit<Input, 'isUntyped'>[] {
  if (ast.isTaggedTemplateExpression(node)) return [];
  if (!ast.isJsxOpeningLikeElement(node)) {
    return [...(node.arguments ?? [])].map((value) => ({ name, value }));
  }
  return [...node.attributes.properties].flatMap((input) => {
    if (!ast.isJsxAttribute(input)) return [{ name, value: input.expression }];
    const value = attributeExpression(input);
    return value ? [{ name: `${name}.${attributeName(input)}`, value }] : [];
  });
}

async function findUntyped(
  { checker }: Scope,
  values: readonly ast.Node[],
): Promise<(value: ast.Node) => boolean> {
  const questions = new Map(values.filter(mayBeUntyped).map((value) => [questionOf(value), value]));
  const types = questions.size > 0 ? await checker.getTypeAtLocation([...questions.values()]) : [];
  const untyped = new Set(
    [...questions.keys()].filter(
      (_, index) => (types[index]?.flags ?? 0) & (TypeFlags.Any | TypeFlags.Never),
    ),
  );
  return (value) => untyped.size > 0 && untyped.has(questionOf(value));
}

function mayBeUntyped(value: ast.Node): boolean {
  if (ast.isObjectLiteralExpression(value)) return value.properties.some(ast.isSpreadAssignment);
  return !ALWAYS_TYPED.has(value.kind);
}

/** An imported name means one thing throughout its file, so one question covers all its uses. */
function questionOf(value: ast.Node): ast.Node {
  const [only, another] = ast.isIdentifier(value) ? declarationsOf(value) : [];
  return only && !another && (ast.isImportSpecifier(only) || ast.isImportClause(only)) ? only : value;
}
