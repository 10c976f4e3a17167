import type * as ast from 'typescript/ast';
import type { Library } from '../../library/library.ts';
import { describeModule } from '../../library/module-shape.ts';
import type { Example } from '../docs-page.ts';
import { importBinding, type Binding } from './example-names.ts';
import { rewriteExample } from './rewrite-example.ts';

export interface ParsedExample {
  readonly example: Example;
  readonly file: ast.SourceFile;
  readonly fileName: string;
  readonly rewritten: string;
  /** What stands for each `require` of the library. */
  readonly required: ReadonlyMap<string, Binding>;
}

export async function parseExample(library: Library, example: Example): Promise<ParsedExample> {
  const { code: rewritten, required } = rewriteExample(library.name, example.code);
  // In a `.tsx` file, `<T>(value) => …` is an element that is never closed.
  const fileName = `vibegate-example.${example.isJavaScript || /<\/|\/>/.test(rewritten) ? 'tsx' : 'ts'}`;
  const bindings = [...required].map(async ([name, { specifier, isTakenApart }]) => {
    const isDefault = !isTakenApart && (await describeModule(library, specifier)).hasDefault;
    return [name, importBinding(specifier, isDefault ? 'default' : '*')] as const;
  });
  return {
    example,
    fileName,
    rewritten,
    file: await library.compiler.parse(fileName, `export {}; ${rewritten}`),
    required: new Map(await Promise.all(bindings)),
  };
}
