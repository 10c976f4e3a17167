import * as ast from 'typescript/ast';
import { lineOf, unwrap } from '../code/syntax.ts';
import { declarationsOf, nameOf, nodesOf } from '../code/file-index.ts';
import type { Compiler } from '../compiler/compiler.ts';
import { marksAsWrong } from './counterexamples.ts';
import type { DocsPage, DocumentedExport, Example } from './docs-page.ts';
import { findImports } from './import-statements.ts';

/** A value of the docs, with the syntax that it came from, or the nearest to it where it was computed. */
interface Located {
  readonly value: unknown;
  readonly node: ast.Node;
}

/** Reads what a `.doc.mjs` file exported, and its source for the lines. */
export async function readDocModule(
  compiler: Compiler,
  { file, text, value }: { readonly file: string; readonly text: string; readonly value: unknown },
): Promise<DocsPage> {
  const tree = await compiler.parse(file, text);
  const declared = nodesOf(tree)
    .filter(ast.isVariableDeclaration)
    .find((node) => nameOf(node)?.text === 'docs');
  const node = declared?.initializer ?? nodesOf(tree).find(ast.isExportAssignment)?.expression ?? tree;
  const docs = { value, node };
  const entries = (Array.isArray(docs.value) ? itemsOf(docs) : [docs]).flatMap((each) => [
    each,
    ...itemsOf(field(each, 'components')),
  ]);
  return {
    exports: entries.flatMap(readExport),
    imports: findImports(text),
    examples: entries.flatMap(readExamples),
  };
}

function readExport(entry: Located): DocumentedExport[] {
  const name = field(entry, 'name');
  const props = field(entry, 'props');
  const importPath = field(entry, 'importPath');
  // An entry with neither props nor parameters is a family of components, or a pointer to another file.
  const isExport = Array.isArray(props.value) || Array.isArray(field(entry, 'params').value);
  if (typeof name.value !== 'string' || !/^[\w$.]+$/.test(name.value) || !isExport) return [];
  const listed = itemsOf(props).flatMap((prop) => {
    const { name: propName, type, required } = (prop.value ?? {}) as Record<string, unknown>;
    if (typeof propName !== 'string' || !/^[A-Za-z_$][\w$]*(?:-\w+)*$/.test(propName)) return [];
    const text = typeof type === 'string' ? type : undefined;
    const quote = `${propName}${required === true ? '' : '?'}${text === undefined ? '' : `: ${text}`}`;
    return [
      {
        name: propName,
        type: text,
        isRequired: required === true,
        quote,
        line: lineOf(field(prop, 'name').node),
      },
    ];
  });
  return [
    {
      name: name.value,
      line: lineOf(name.node),
      props: Array.isArray(props.value) ? listed : null,
      ...(typeof importPath.value === 'string' && {
        importPath: { specifier: importPath.value, line: lineOf(importPath.node) },
      }),
    },
  ];
}

function readExamples(entry: Located): Example[] {
  return itemsOf(field(entry, 'examples')).flatMap((example) => {
    const { value, node } = typeof example.value === 'string' ? example : field(example, 'code');
    if (
      typeof value !== 'string' ||
      marksAsWrong(String(field(example, 'label').value).replace(/^(?:error|invalid)$/i, ''))
    ) {
      return [];
    }
    return [
      {
        code: value,
        line: lineOf(node),
        isJavaScript: false,
        keepsLines: ast.isNoSubstitutionTemplateLiteral(node),
      },
    ];
  });
}

function field({ value, node }: Located, key: string): Located {
  const literal = follow(node);
  const property = ast.isObjectLiteralExpression(literal)
    ? literal.properties.find(
        (each) => 'name' in each && each.name?.getText().replaceAll(/['"]/g, '') === key,
      )
    : undefined;
  const inner = property && (ast.isPropertyAssignment(property) ? property.initializer : nameOf(property));
  return {
    value: (value as Record<string, unknown> | null | undefined)?.[key],
    node: inner ? follow(inner) : node,
  };
}

function itemsOf({ value, node }: Located): Located[] {
  if (!Array.isArray(value)) return [];
  const elements = elementsOf(node);
  return value.map((item: unknown, index) => ({
    value: item,
    node: (elements.length === value.length ? elements[index] : undefined) ?? node,
  }));
}

function elementsOf(node: ast.Node): ast.Node[] {
  const literal = follow(node);
  if (!ast.isArrayLiteralExpression(literal)) return [];
  return [...literal.elements].flatMap((element) =>
    ast.isSpreadElement(element) ? elementsOf(element.expression) : [element],
  );
}

/** From a constant's name to its value. */
function follow(node: ast.Node): ast.Node {
  const inner = unwrap(node);
  const declaration = ast.isIdentifier(inner)
    ? declarationsOf(inner).find(ast.isVariableDeclaration)
    : undefined;
  return declaration?.initializer ? unwrap(declaration.initializer) : inner;
}
