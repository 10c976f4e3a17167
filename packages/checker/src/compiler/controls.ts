import { checkFiles } from '../code/check-files.ts';
import type { Compiler } from './compiler.ts';

/** A compiler that sees nothing reports no errors, so it must prove itself before it is believed. */
export async function proveCompiler(
  compiler: Compiler,
  library: string | null,
  entry: string | null,
): Promise<void> {
  const from = entry === null ? null : `from ${JSON.stringify(entry)};`;
  const good = [
    from ? `import * as library ${from}\nexport { library };` : '',
    `export const value = ${compiler.hasJsx ? '<div />' : '1'};`,
  ];
  const mistakes = [
    'export const count: number = "";',
    ...(from ? [`export { noSuchExport_ } ${from}`] : []),
  ];
  const [ofGood, ofBad] = await Promise.all([
    checkFiles(compiler, library, { [`known-good.${compiler.hasJsx ? 'tsx' : 'ts'}`]: good.join('\n') }),
    checkFiles(compiler, library, { 'known-bad.ts': mistakes.join('\n') }),
  ]);

  const [wronglyFound] = ofGood.findings;
  if (wronglyFound) {
    throw new Error(
      `The compiler rejects a known-good file, so the project is not set up: ${wronglyFound.message}`,
    );
  }
  if (new Set(ofBad.findings.map(({ line }) => line)).size < mistakes.length) {
    throw new Error(
      'The compiler passes a known-bad file, so it would miss real errors. Check that the tsconfig leaves type checking on and that the library ships types.',
    );
  }
}
