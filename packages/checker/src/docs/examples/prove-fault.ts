import * as ast from 'typescript/ast';
import { TypeFlags, type Checker, type Type } from 'typescript/async';
import type { ExplainedFault } from '../../code/analyse.ts';
import { declarationsOf } from '../../code/file-index.ts';
import { locate } from '../../code/locate.ts';
import { ancestors } from '../../code/syntax.ts';
import type { Library } from '../../library/library.ts';
import { isLibraryFile, isLibraryType, isStandardFile, mayHaveMember } from '../../library/own-types.ts';
import { signaturesOf } from '../../library/props.ts';
import { rootOf } from './example-names.ts';
import { hasComment } from './rewrite-example.ts';
import { findWrongArguments } from './wrong-arguments.ts';

/** Why a fault is the docs', from the library's types alone. */
export interface Proof {
  readonly reason: string;
  readonly node: ast.Node;
  /** The member or option that the types lack, which something else may add. */
  readonly absent?: string;
}

const NO_MEMBER = new Set([2339, 2551]);
const ARGUMENT_COUNT = new Set([2554, 2555, 2575]);

/**
 * Looks at a fault in a member or a call of the library's. An empty list says that the types alone do not prove it, and
 * undefined that it is a fault of some other kind.
 */
export async function proveFault(
  library: Library,
  checker: Checker,
  fault: ExplainedFault,
): Promise<Proof[] | undefined> {
  const { diagnostic, node, parts } = fault;
  const token = ast.getTokenAtPosition(node.getSourceFile(), diagnostic.pos);
  if (NO_MEMBER.has(diagnostic.code)) {
    return isRedeclared(token.parent) ? [] : proveAbsent(library, checker, token, fault);
  }
  const site = locate(token, diagnostic);
  if (site.kind !== 'call') return undefined;

  const { call } = site;
  const callee = await checker.getNonNullableType(await checker.getTypeAtLocation(call.expression));
  const signatures = await signaturesOf(callee);
  const isOwn = signatures.some(({ declaration }) => isLibraryFile(library, declaration?.path));
  if (!isOwn && parts.kind !== 'bad-call') return undefined;
  // `names.includes('other')` is sound JavaScript, however narrowly the language's own types take it.
  if (signatures.every(({ declaration }) => isStandardFile(declaration?.path))) return [];
  if (isRedeclared(call)) return [];
  const wrong = await findWrongArguments(checker, call, signatures);
  if (wrong.length > 0) return wrong.map(({ option, ...rest }) => ({ ...rest, absent: option }));

  const given = call.arguments?.length ?? 0;
  const isCounted =
    ARGUMENT_COUNT.has(diagnostic.code) &&
    !hasComment(call.getText().slice(call.expression.getText().length));
  const name = ast.isPropertyAccessExpression(call.expression) ? call.expression.name : call.expression;
  const reason = `An example calls \`${name.getText()}\` with ${given} argument${given === 1 ? '' : 's'}, which the types reject.`;
  // A call that ends an example, with its result unused, often shows only the arguments under discussion.
  const isAlone =
    ast.isExpressionStatement(call.parent) && call.parent === call.getSourceFile().statements.at(-1);
  return isCounted && !(isAlone && signatures.every(({ parameters }) => given < parameters.length))
    ? [{ reason, node: name }]
    : [];
}

async function proveAbsent(
  library: Library,
  checker: Checker,
  token: ast.Node,
  { about }: ExplainedFault,
): Promise<Proof[] | undefined> {
  const { parent } = token;
  const receiver = ast.isPropertyAccessExpression(parent) ? parent.expression : parent.parent;
  const type = await checker.getNonNullableType(await checker.getTypeAtLocation(receiver));
  const absent = token.getText();
  if (!(await isLibraryType(library, type))) {
    // What the library gives may be a plain string, or an object of another package's.
    const isSettled =
      about && !(type.flags & TypeFlags.Never) && (await type.getApparentProperties()).length > 0;
    if (!isSettled) return about ? [] : undefined;
  }
  if ((await mayHaveMember(checker, type, absent)) || (await isOnlyDefault(checker, type, token))) return [];
  return [{ node: token, absent, reason: `An example uses \`${absent}\`, which the types do not have.` }];
}

/** In a callback of `on<T = Base>(…)`, a value is a `Base` only because the example gives no type argument. */
async function isOnlyDefault(checker: Checker, type: Type, token: ast.Node): Promise<boolean> {
  const calls = ancestors(token)
    .filter((node) => ast.isArrowFunction(node) || ast.isFunctionExpression(node))
    .map(({ parent }) => parent)
    .filter(ast.isCallExpression)
    .filter(({ typeArguments }) => !typeArguments);
  const defaults = calls.map(async ({ expression }) => {
    const signatures = await signaturesOf(await checker.getTypeAtLocation(expression));
    const parameters = (await Promise.all(signatures.map((each) => each.getTypeParameters()))).flat();
    return Promise.all(parameters.map((each) => each.getDefault()));
  });
  return (await Promise.all(defaults)).flat().some((each) => each?.id === type.id);
}

/** An example that shows two ways may declare a variable twice, and the compiler keeps only the first. */
function isRedeclared(use: ast.Node): boolean {
  const root = rootOf(use);
  const scopes = (ast.isIdentifier(root) ? declarationsOf(root) : [])
    .filter((each) => ast.isVariableDeclaration(each) && each.end <= use.pos)
    .map(({ parent }) => parent.parent.parent);
  return new Set(scopes).size < scopes.length;
}
