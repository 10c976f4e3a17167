import * as ast from 'typescript/ast';
import { nodesOf } from '../code/file-index.ts';
import type { Library } from './library.ts';
import { oncePerLibrary } from './once-per-library.ts';

export interface ModuleShape {
  readonly hasDefault: boolean;
  /** The named exports and the default export's members, since `require` may give either. */
  readonly names: ReadonlySet<string>;
}

const shapesOf = oncePerLibrary(() => new Map<string, Promise<ModuleShape>>());

export function describeModule(library: Library, specifier: string): Promise<ModuleShape> {
  const shapes = shapesOf(library);
  const shape = shapes.get(specifier) ?? probe(library, specifier);
  shapes.set(specifier, shape);
  return shape;
}

function probe({ compiler }: Library, specifier: string): Promise<ModuleShape> {
  const code = `import whole, * as parts from ${JSON.stringify(specifier)}; whole; parts;`;
  return compiler.compile({ 'vibegate-probe.ts': code }, async ({ checker, sources }) => {
    const statements = sources.flatMap(({ file }) => nodesOf(file)).filter(ast.isExpressionStatement);
    const types = await checker.getTypeAtLocation(statements.map(({ expression }) => expression));
    const members = await Promise.all(types.map((type) => type.getApparentProperties()));
    return {
      hasDefault: types[0]?.isErrorType() === false,
      names: new Set(members.flat().map(({ name }) => name)),
    };
  });
}
