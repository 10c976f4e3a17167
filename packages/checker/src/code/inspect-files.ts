import type { SourceFile } from 'typescript/ast';
import type { Checker as TypeChecker } from 'typescript/async';
import type { Compiler } from '../compiler/compiler.ts';
import type { Files } from '../compiler/placement.ts';
import { checkFiles, isJavaScript, type CheckResult } from './check-files.ts';

export interface ParsedAttempt {
  /** The TypeScript files, then the JavaScript files, which have trees but no types. */
  readonly sources: readonly { readonly path: string; readonly file: SourceFile }[];
  readonly types: TypeChecker;
}

export type ReadAttempt<Value> = (attempt: ParsedAttempt) => Value | Promise<Value>;

export async function inspectFiles<Value>(
  compiler: Compiler,
  library: string | null,
  files: Files,
  read: ReadAttempt<Value>,
): Promise<{ checked: CheckResult; value: Value }> {
  let value!: Value;
  const checked = await checkFiles(compiler, library, files, async ({ sources, checker }) => {
    const scripts = await Promise.all(
      Object.entries(files)
        .filter(([path]) => isJavaScript(path))
        .map(async ([path, text]) => ({ path, file: await compiler.parse(path, text) })),
    );
    value = await read({
      sources: [...sources.map(({ path, file }) => ({ path, file })), ...scripts],
      types: checker,
    });
  });
  return { checked, value };
}
