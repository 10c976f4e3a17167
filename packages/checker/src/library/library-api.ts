import type { LibraryExport } from '@vibegate/signature';
import * as ast from 'typescript/ast';
import type { Checker, Type } from 'typescript/async';
import { nodesOf } from '../code/file-index.ts';
import type { Compiler } from '../compiler/compiler.ts';
import { merge, partsOf, POLYMORPHIC_PROP, shapesOfElementType } from './generic-shapes.ts';
import { membersOf, shapesOf, signaturesOf, type Shape } from './props.ts';

const NOT_A_COMPONENT = new Set([2604, 2607, 2786]);

/** Asks the compiler for a component's real props. Null when the export is missing or is not a component. */
export async function withComponentProps<Result>(
  compiler: Compiler,
  { specifier, name }: LibraryExport,
  use: (checker: Checker, shapes: readonly Shape[]) => Promise<Result>,
): Promise<Result | null> {
  if (!/^(?:[\w$]+\.)*[A-Z][\w$]*$/.test(name)) return null;
  // A default export goes by its declared name, which the module does not export.
  const tags = [`library.${name}`, `library.default${name.replace(/^[^.]+/, '')}`];
  const probe = [
    `import * as library from ${JSON.stringify(specifier)};`,
    ...tags.map((tag) => `<${tag} />;`),
  ];

  return compiler.compile({ 'vibegate-probe.tsx': probe.join('\n') }, async ({ checker, sources }) => {
    for (const { file, errors } of sources) {
      const { semantic } = await errors;
      for (const element of nodesOf(file).filter(ast.isJsxSelfClosingElement)) {
        const isRefused = semantic.some(
          ({ code, pos }) => NOT_A_COMPONENT.has(code) && pos === element.tagName.getStart(),
        );
        const shapes = isRefused ? [] : await shapesOfElement(checker, element);
        if (shapes.length > 0) return use(checker, shapes);
      }
    }
    return null;
  });
}

async function shapesOfElement(checker: Checker, element: ast.JsxSelfClosingElement): Promise<Shape[]> {
  const signatures = await signaturesOf(await checker.getTypeAtLocation(element.tagName));
  const takingProps = signatures.filter(({ parameters }) => parameters.length > 0);
  const declared = await Promise.all(takingProps.map((signature) => checker.getParameterType(signature, 0)));
  // Only in JSX do a class's `defaultProps` count, and a generic's default type arguments.
  const needsContext =
    takingProps.length < signatures.length ||
    signatures.some(({ isConstruct, typeParameters }) => isConstruct || typeParameters?.length);
  const contextual = needsContext ? await checker.getContextualType(element.attributes) : undefined;
  const members = await Promise.all((contextual ? [...declared, contextual] : declared).map(membersOf));
  return (await Promise.all(members.flat().map((member) => closedShapes(checker, member, element)))).flat();
}

/** Until it is told what to render as, a polymorphic form takes any name. Docs can only mean its own props, or a link's. */
async function closedShapes(checker: Checker, props: Type, at: ast.Node): Promise<Shape[]> {
  const shapes = await shapesOf(checker, [props]);
  if (!shapes.some(({ acceptsAnyName }) => acceptsAnyName)) return shapes;
  const own = merge((await partsOf(checker, props)).filter(({ acceptsAnyName }) => !acceptsAnyName));
  if (![...own.props.keys()].some((name) => POLYMORPHIC_PROP.test(name))) return shapes;
  const link = await shapesOfElementType(checker, at, await checker.getStringLiteralType('a'));
  return [merge([...link, own])];
}
