import type { LibraryExport } from '@vibegate/signature';
import type { JsxOpeningLikeElement, Node, SourceFile } from 'typescript/ast';
import type { Checker as TypeChecker } from 'typescript/async';
import type { Compiler } from '../compiler/compiler.ts';
import type { Files } from '../compiler/placement.ts';
import { checkFiles, isJavaScript, type CheckResult } from './check-files.ts';
import { findOrigin } from './origin.ts';
import { findStrayProps } from './stray-props.ts';

export interface ParsedAttempt {
  /** The TypeScript files, then the JavaScript files, which have trees but no types. */
  readonly sources: readonly { readonly path: string; readonly file: SourceFile }[];
  readonly types: TypeChecker;
  /** The library export that a tag or an expression stands for, through any aliases. Null in JavaScript. */
  readonly originOf: (node: Node) => Promise<LibraryExport | null>;
  /** The props that spreads give a library component which lacks them. The compiler lets them by. */
  readonly strayPropsOf: (element: JsxOpeningLikeElement) => Promise<string[]>;
}

export type ReadAttempt<Value> = (attempt: ParsedAttempt) => Value | Promise<Value>;

export async function inspectFiles<Value>(
  compiler: Compiler,
  library: string | null,
  files: Files,
  read: ReadAttempt<Value>,
): Promise<{ checked: CheckResult; value: Value }> {
  let value!: Value;
  const checked = await checkFiles(compiler, library, files, async ({ sources, checker, isLibraryPath }) => {
    const scripts = await Promise.all(
      Object.entries(files)
        .filter(([path]) => isJavaScript(path))
        .map(async ([path, text]) => ({ path, file: await compiler.parse(path, text) })),
    );
    const scope = { checker, library, isLibraryPath, imports: new Map() };
    value = await read({
      sources: [...sources.map(({ path, file }) => ({ path, file })), ...scripts],
      types: checker,
      originOf: async (node) =>
        scripts.some(({ file }) => file === node.getSourceFile()) ? null : findOrigin(scope, node),
      strayPropsOf: (element) => findStrayProps(checker, element),
    });
  });
  return { checked, value };
}
