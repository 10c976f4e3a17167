import { checkFiles } from '../code/check-files.ts';
import type { Compiler } from './compiler.ts';

// The options that can be behind an error in the known-good file.
const SUSPECTS: readonly (readonly [codes: RegExp, options: readonly string[]])[] = [
  [/^TS(2686|2874|2875|7026)$/, ['jsxImportSource', 'jsx']],
  [/^TS(1286|1287|1295|1479)$/, ['verbatimModuleSyntax', 'module']],
];

/** A compiler that sees nothing reports no errors, so it must prove itself before it is believed. */
export async function proveCompiler(
  compiler: Compiler,
  library: string | null,
  entry: string | null,
): Promise<void> {
  const from = entry === null ? null : `from ${JSON.stringify(entry)};`;
  const hasJsx = compiler.jsxPrelude !== null;
  const good = [
    compiler.jsxPrelude ?? '',
    from ? `import * as library ${from}\nexport { library };` : '',
    `export const value = ${hasJsx ? '<div />' : '1'};`,
  ];
  const mistakes = [
    'export const count: number = "";',
    ...(from ? [`export { noSuchExport_ } ${from}`] : []),
  ];
  const [ofGood, ofBad] = await Promise.all([
    checkFiles(compiler, library, { [`known-good.${hasJsx ? 'tsx' : 'ts'}`]: good.join('\n') }),
    checkFiles(compiler, library, { 'known-bad.ts': mistakes.join('\n') }),
  ]);

  const [wronglyFound] = ofGood.findings;
  const advise = async (options: readonly string[]): Promise<string> => {
    const place = options.length > 0 ? await compiler.findOption(options) : undefined;
    return place === undefined
      ? ''
      : `
Look at ${place}.`;
  };
  if (wronglyFound) {
    const { message, code } = wronglyFound;
    const suspects = SUSPECTS.find(([codes]) => codes.test(code))?.[1] ?? [];
    throw new Error(
      `The compiler rejects a known-good file, so the project is not set up: ${message}${await advise(suspects)}`,
    );
  }
  if (new Set(ofBad.findings.map(({ line }) => line)).size < mistakes.length) {
    throw new Error(
      `The compiler passes a known-bad file, so it would miss real errors. Check that the tsconfig leaves type checking on and that the library ships types.${await advise(['noCheck'])}`,
    );
  }
}
