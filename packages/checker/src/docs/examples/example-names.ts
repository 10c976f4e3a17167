import * as ast from 'typescript/ast';
import { declarationsOf, nodesOf } from '../../code/file-index.ts';
import { unwrap } from '../../code/syntax.ts';
import { belongsTo } from '../../library/library-package.ts';
import type { NamedExport } from '../../library/library.ts';
import { OMISSION } from './rewrite-example.ts';

/** What a name stands for in the library, in a form that another example can be given. */
export interface Binding {
  /** The same for two that are made in the same way, whatever their arguments. */
  readonly key: string;
  readonly isImport: boolean;
  /** Statements that give it this name, and declare no other that an example could have. */
  declare(name: string): string;
}

export type FindBinding = (name: string) => Binding | undefined;

/** `imported` is an export's name, `default` or `*`. */
export function importBinding(specifier: string, imported: string): Binding {
  const clause = (name: string): string => (imported === '*' ? `* as ${name}` : `{ ${imported} as ${name} }`);
  return {
    key: `${specifier}#${imported}`,
    isImport: true,
    declare: (name) => `import ${clause(name)} from ${JSON.stringify(specifier)};`,
  };
}

export function exportBinding({ specifier, name, isDefault }: NamedExport): Binding {
  return importBinding(specifier, isDefault ? 'default' : name);
}

/** The names at the top of an example. Null is for one that is not the library's. `outer` knows the names around it. */
export function readDeclared(
  library: string,
  file: ast.SourceFile,
  outer: FindBinding,
): Map<string, Binding | null> {
  const declared = new Map<string, Binding | null>();
  const find: FindBinding = (name) => (declared.has(name) ? (declared.get(name) ?? undefined) : outer(name));
  for (const statement of file.statements) {
    const entries = ast.isImportDeclaration(statement)
      ? readImport(library, statement)
      : ast.isVariableStatement(statement)
        ? [...statement.declarationList.declarations].flatMap((each) => readVariable(each, find))
        : isOwnDeclaration(statement)
          ? [[statement.name?.text ?? '', null] as const]
          : [];
    for (const [name, binding] of entries) declared.set(name, binding);
  }
  return declared;
}

/** The places where an example uses a name that it declares nowhere, and does not assign to. */
export function findFreeNames(file: ast.SourceFile): ast.Identifier[] {
  const free = nodesOf(file)
    .filter(ast.isIdentifier)
    .filter((name) => isReference(name) && declarationsOf(name).length === 0);
  const assigned = new Set(free.filter(isAssignedTo).map(({ text }) => text));
  return free.filter(({ text }) => !assigned.has(text));
}

export function isAssignedTo(node: ast.Node): boolean {
  const { parent } = node;
  return (
    ast.isBinaryExpression(parent) &&
    parent.left === node &&
    /^(?:\?\?|\|\|)?=$/.test(parent.operatorToken.getText())
  );
}

/** The name that a chain of calls and members starts from. */
export function rootOf(expression: ast.Node): ast.Node {
  const node = unwrap(expression);
  return ast.isCallExpression(node) || ast.isNewExpression(node) || ast.isPropertyAccessExpression(node)
    ? rootOf(node.expression)
    : node;
}

type Entry = readonly [name: string, binding: Binding | null];

/** One with its bodies left out only shows the signature of the library's own. */
function isOwnDeclaration(node: ast.Node): node is ast.FunctionDeclaration | ast.ClassDeclaration {
  if (!ast.isFunctionDeclaration(node) && !ast.isClassDeclaration(node)) return false;
  return (
    !node.getText().includes(`{ ${OMISSION} }`) && (ast.isClassDeclaration(node) || node.body !== undefined)
  );
}

function readImport(library: string, { importClause, moduleSpecifier }: ast.ImportDeclaration): Entry[] {
  const specifier = ast.isStringLiteral(moduleSpecifier) ? moduleSpecifier.text : '';
  const entry = (name: string, imported: string): Entry => [
    name,
    belongsTo(library, specifier) ? importBinding(specifier, imported) : null,
  ];
  const { name, namedBindings } = importClause ?? {};
  return [
    ...(name ? [entry(name.text, 'default')] : []),
    ...(!namedBindings
      ? []
      : ast.isNamespaceImport(namedBindings)
        ? [entry(namedBindings.name.text, '*')]
        : [...namedBindings.elements].map((each) =>
            entry(each.name.text, (each.propertyName ?? each.name).getText()),
          )),
  ];
}

function readVariable({ name, initializer, type }: ast.VariableDeclaration, find: FindBinding): Entry[] {
  const root = initializer && rootOf(initializer);
  const source = root && ast.isIdentifier(root) ? find(root.text) : undefined;
  const derive = (member?: string): Binding | null => {
    if (!initializer || !root || !source || (type && !ast.isIdentifier(name))) return null;
    const { text } = initializer.getSourceFile();
    const [before, after] = [
      text.slice(initializer.getStart(), root.getStart()),
      text.slice(root.end, initializer.end),
    ];
    // What `require` gives is an import by another name.
    const isAlias = source.isImport && before + after === '';
    if (isAlias && member === undefined) return source;
    if (isAlias && member !== undefined && source.key.endsWith('#*')) {
      return importBinding(source.key.slice(0, -2), member);
    }
    return {
      key: `${source.key} ${stepsOf(initializer)} ${member ?? ''}`,
      isImport: false,
      declare: (local) =>
        `${source.declare(`${local}$`)} const ${member === undefined ? local : `{ ${member}: ${local} }`} = ${before}${local}$${after};`,
    };
  };
  if (ast.isIdentifier(name)) return [[name.text, derive()]];
  return [...name.elements].flatMap((element): Entry[] => {
    const local = ast.isBindingElement(element) ? element.name : undefined;
    if (!local || !ast.isIdentifier(local)) return [];
    const isPlain = ast.isObjectBindingPattern(name) && !element.dotDotDotToken;
    return [[local.text, isPlain ? derive((element.propertyName ?? local).getText()) : null]];
  });
}

function stepsOf(expression: ast.Node): string {
  const node = unwrap(expression);
  if (ast.isPropertyAccessExpression(node)) return `${stepsOf(node.expression)}.${node.name.text}`;
  return ast.isCallExpression(node) || ast.isNewExpression(node) ? `${stepsOf(node.expression)}()` : '';
}

function isReference(node: ast.Identifier): boolean {
  const { parent } = node;
  const { name, propertyName, label } = parent as {
    name?: ast.Node;
    propertyName?: ast.Node;
    label?: ast.Node;
  };
  if (ast.isQualifiedName(parent)) return parent.left === node;
  const isTag = ast.isJsxOpeningLikeElement(parent) || ast.isJsxClosingElement(parent);
  if (isTag && /^[a-z]/.test(node.text)) return false;
  return ast.isShorthandPropertyAssignment(parent) || ![name, propertyName, label].includes(node);
}
