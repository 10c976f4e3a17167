import * as ast from 'typescript/ast';
import { TypeFlags, type Checker, type Signature, type Type } from 'typescript/async';
import { unwrap } from '../../code/syntax.ts';
import { mayHaveMember, UNTYPED } from '../../library/own-types.ts';
import { membersOf } from '../../library/props.ts';
import { OMISSION } from './rewrite-example.ts';

export interface WrongArgument {
  readonly node: ast.Node;
  /** The option that does not exist, if that is the fault. */
  readonly option?: string;
  readonly reason: string;
}

const { SyntaxKind } = ast;
// A placeholder such as '<method>', or a value that calls itself wrong.
const NOT_OFFERED = /^.(?:\.{3}|…|<.*>).$|\b(?:bad|invalid|wrong|not[ -]an?)\b/i;
const UNRESOLVED: TypeFlags = UNTYPED | (TypeFlags.Instantiable & ~TypeFlags.StringLike);
const PLAIN_VALUES = new Set([
  SyntaxKind.FalseKeyword,
  SyntaxKind.NoSubstitutionTemplateLiteral,
  SyntaxKind.NumericLiteral,
  SyntaxKind.StringLiteral,
  SyntaxKind.TrueKeyword,
]);

/**
 * The options and literals in a call that none of its overloads takes. They are written out, so they are wrong whatever
 * stands around the call, and in JavaScript too.
 */
export async function findWrongArguments(
  checker: Checker,
  call: ast.CallExpression | ast.NewExpression,
  signatures: readonly Signature[],
): Promise<WrongArgument[]> {
  const given = [...(call.arguments ?? [])];
  // After a spread or an omission, no argument's position is known.
  if (
    given.some((each) => ast.isSpreadElement(each) || each.getFullText().trimStart().startsWith(OMISSION))
  ) {
    return [];
  }
  const callee = ast.isPropertyAccessExpression(call.expression) ? call.expression.name.text : undefined;
  const wrong = given.map(async (argument, index) => {
    const taking = signatures.filter((each) => each.hasRestParameter || index < each.parameters.length);
    const accepted = await Promise.all(taking.map((each) => each.getTypeParameterAtPosition(index)));
    return findWrongValues(checker, argument, accepted, callee);
  });
  return (await Promise.all(wrong)).flat();
}

async function findWrongValues(
  checker: Checker,
  value: ast.Node,
  declared: readonly Type[],
  holder: string | undefined,
): Promise<WrongArgument[]> {
  const node = unwrap(value);
  const isPlain = PLAIN_VALUES.has(node.kind);
  if (!isPlain && !ast.isObjectLiteralExpression(node) && !ast.isArrayLiteralExpression(node)) return [];
  const accepted = (await Promise.all(declared.map((type) => formsOf(checker, type)))).flat();
  if (accepted.length === 0 || accepted.some(({ flags }) => flags & UNRESOLVED)) return [];

  if (ast.isArrayLiteralExpression(node)) {
    const items = await Promise.all(accepted.filter(isObject).map((type) => type.getNumberIndexType()));
    const types = items.filter((type) => type !== undefined);
    const wrong = [...node.elements].map((item) => findWrongValues(checker, item, types, holder));
    return (await Promise.all(wrong)).flat();
  }
  if (ast.isObjectLiteralExpression(node)) {
    const wrong = [...node.properties].map((each) =>
      findWrongOption(checker, each, accepted.filter(isObject)),
    );
    return (await Promise.all(wrong)).flat();
  }
  if (NOT_OFFERED.test(node.getText())) return [];
  const type = await checker.getTypeAtLocation(node);
  const fits = await Promise.all(accepted.map((target) => checker.isTypeAssignableTo(type, target)));
  const place = holder === undefined ? 'a call' : `\`${holder}\``;
  return fits.includes(true)
    ? []
    : [{ node, reason: `An example gives \`${node.getText()}\` to ${place}, which the types reject.` }];
}

async function findWrongOption(
  checker: Checker,
  property: ast.Node,
  accepted: readonly Type[],
): Promise<WrongArgument[]> {
  const { name } = property as { readonly name?: ast.Node };
  if (!name || !(ast.isIdentifier(name) || ast.isStringLiteral(name)) || accepted.length === 0) return [];
  const option = name.text;
  const verdicts = await Promise.all(accepted.map((type) => mayTake(checker, type, option)));
  if (!verdicts.includes(true)) {
    return [
      { node: property, option, reason: `An example passes \`${option}\`, which the types do not have.` },
    ];
  }
  if (!ast.isPropertyAssignment(property)) return [];
  const types = await Promise.all(
    accepted
      .filter((_, index) => verdicts[index])
      .map(
        async (type) =>
          (await checker.getTypeOfPropertyOfType(type, option)) ??
          (await type.getStringIndexType()) ??
          checker.getAnyType(),
      ),
  );
  return findWrongValues(checker, property.initializer, types, option);
}

/** `{}` and `object` take any option, while a function takes none. */
async function mayTake(checker: Checker, type: Type, option: string): Promise<boolean> {
  const [members, calls] = await Promise.all([type.getProperties(), type.getCallSignatures()]);
  return members.length + calls.length === 0 || mayHaveMember(checker, type, option);
}

async function formsOf(checker: Checker, type: Type): Promise<readonly Type[]> {
  const forms = (await membersOf(type)).map(async (each) =>
    each.isTypeParameter() ? membersOf((await checker.getBaseConstraintOfType(each)) ?? each) : [each],
  );
  return (await Promise.all(forms)).flat();
}

function isObject({ flags }: Type): boolean {
  return (flags & (TypeFlags.Object | TypeFlags.Intersection | TypeFlags.NonPrimitive)) !== 0;
}
