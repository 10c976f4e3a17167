import * as ast from 'typescript/ast';
import type { Fault } from './fault.ts';
import { declarationsOf, nameOf, nodesOf } from './file-index.ts';
import { breaksImport } from './import-faults.ts';
import type { LocalMask } from './mask.ts';
import { findOwnerType } from './members.ts';
import { findOrigin, type Scope } from './origin.ts';
import { lineOf, quote } from './syntax.ts';
import { invocationsIn, subjectOf, type Input, type Use } from './usage.ts';
import { castsIn, isCast, isWrittenOut, sourcesOf, type LookUp } from './value-flow.ts';

/** What the masks of one file depend on in the whole attempt. */
export interface Attempt {
  readonly files: readonly ast.SourceFile[];
  readonly faults: readonly Fault[];
}

const LOOSE_TYPES = new Set([
  ast.SyntaxKind.AnyKeyword,
  ast.SyntaxKind.NeverKeyword,
  ast.SyntaxKind.UnknownKeyword,
]);

/** Where a file's types rest on the agent's word, or on nothing, so that the compiler could not judge them. */
export async function findTypeMasks(
  scope: Scope,
  file: ast.SourceFile,
  uses: readonly Use[],
  attempt: Attempt,
): Promise<LocalMask[]> {
  const failed = findFailedImports(file, uses, attempt.faults);
  const casts = nodesOf(file).filter(isCast);
  const castExports = await Promise.all(
    casts.map(
      async ({ expression, type }) =>
        (isLoose(type) ? await findOwnerType(scope, expression) : null) ?? findOrigin(scope, expression),
    ),
  );
  const hasDoubt = attempt.faults.length > 0 || attempt.files.some((each) => nodesOf(each).some(isCast));
  const lookUp = lookUpAcross(attempt.files);

  const masks = [
    // An agent's own declaration can rewrite the library's types.
    ...nodesOf(file)
      .filter(changesOtherTypes)
      .map((node) => mask('declaration', '*', node)),
    ...[...failed].map(([subject, name]) => mask('failed-import', name, subject)),
    ...casts.flatMap((cast, index) => {
      const name = castExports[index]?.name;
      return name ? [mask('cast', name, cast)] : [];
    }),
    ...uses
      .filter(({ subject }) => !failed.has(subject))
      .flatMap((use) =>
        use.isUntyped
          ? [mask('untyped', use.name, use.subject)]
          : use.inputs.flatMap((input) =>
              maskOfInput(input, hasDoubt ? [...sourcesOf(input.value, lookUp)] : [], attempt, lookUp),
            ),
      ),
  ];
  const unnoted = casts.filter(
    (cast) => isLoose(cast.type) && !masks.some(({ kind, line }) => kind === 'cast' && line === lineOf(cast)),
  );
  return [...masks, ...unnoted.map((cast) => mask('cast', null, cast))];
}

function maskOfInput(
  { name, value, isUntyped }: Input,
  sources: readonly ast.Node[],
  { faults }: Attempt,
  lookUp: LookUp,
): LocalMask[] {
  for (const source of sources) {
    if (castsIn(source).length > 0) {
      const forces = sources
        .flatMap(castsIn)
        .some((cast) => isLoose(cast.type) || isWrittenOut(cast.expression, lookUp));
      return [{ ...mask('cast', name, value), ...(!isUntyped && !forces && { onlyNarrows: true }) }];
    }
    const isBroken = ({ node, diagnostic }: Fault): boolean =>
      node.getSourceFile() === source.getSourceFile() &&
      source.pos <= diagnostic.pos &&
      diagnostic.pos < source.end;
    if (source !== value && faults.some(isBroken)) return [mask('untyped', name, value)];
  }
  return isUntyped ? [mask('untyped', name, value)] : [];
}

/** The name of each tag or callee whose import failed, whichever package it was to come from. */
function findFailedImports(
  file: ast.SourceFile,
  uses: readonly Use[],
  faults: readonly Fault[],
): Map<ast.Node, string> {
  const broken = faults.filter(({ node }) => ast.isImportDeclaration(node));
  if (broken.length === 0) return new Map();
  return new Map(
    invocationsIn(file)
      .map(subjectOf)
      .flatMap((subject) => {
        const root = rootOf(subject);
        const declarations = ast.isIdentifier(root) ? declarationsOf(root) : [];
        const declaration = declarations.find((each) => broken.some((fault) => breaksImport(fault, each)));
        if (!declaration) return [];
        const imported = ast.isImportSpecifier(declaration) ? declaration.propertyName?.text : undefined;
        const written = subject.getText().replace(/^[\w$]+/, (local) => imported ?? local);
        return [[subject, uses.find((use) => use.subject === subject)?.name ?? written] as const];
      }),
  );
}

function rootOf(node: ast.Node): ast.Node {
  return ast.isPropertyAccessExpression(node) ? rootOf(node.expression) : node;
}

/** An imported name is also looked for in the attempt's other files. */
function lookUpAcross(files: readonly ast.SourceFile[]): LookUp {
  if (files.length === 1) return declarationsOf;
  const topLevel = files
    .flatMap((file) => nodesOf(file))
    .filter((node) => ast.isVariableDeclaration(node) || ast.isFunctionDeclaration(node));
  return (name) =>
    declarationsOf(name).flatMap((declaration) => {
      if (!ast.isImportSpecifier(declaration) && !ast.isImportClause(declaration)) return [declaration];
      const imported =
        (ast.isImportSpecifier(declaration) ? declaration.propertyName?.text : undefined) ?? name.text;
      return [declaration, ...topLevel.filter((node) => nameOf(node)?.text === imported)];
    });
}

function isLoose(type: ast.Node): boolean {
  return LOOSE_TYPES.has(type.kind) || (type.forEachChild(isLoose) ?? false);
}

function changesOtherTypes(node: ast.Node): boolean {
  if (!ast.isModuleDeclaration(node)) return false;
  const { name } = node;
  // `declare module '*.css'` only describes assets.
  return ast.isStringLiteral(name) ? !/^\*\.\w/.test(name.text) : name.text === 'global';
}

function mask(kind: LocalMask['kind'], subject: string | null, node: ast.Node): LocalMask {
  return { line: lineOf(node), kind, subject, evidence: quote(node) };
}
