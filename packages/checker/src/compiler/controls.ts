import { checkFiles } from '../code/check-files.ts';
import { assertNoProblems, type Compiler } from './compiler.ts';
import { entrySpecifier } from '../library/library-package.ts';

/** A compiler that sees nothing reports no errors, so it must prove itself before it is believed. */
export async function proveCompiler(
  compiler: Compiler,
  project: string,
  library: string | null,
): Promise<void> {
  const entry = library === null ? null : JSON.stringify(entrySpecifier(project, library));
  const extension = compiler.hasJsx ? 'tsx' : 'ts';
  const good = {
    [`known-good.${extension}`]: [
      entry ? `export * as library from ${entry};` : '',
      `export const value = ${compiler.hasJsx ? '<div />' : '1'};`,
    ].join('\n'),
  };
  const mistakes = [
    'export const count: number = "";',
    ...(entry ? [`export { noSuchExport_ } from ${entry};`] : []),
  ];

  await compiler.compile(good, async ({ program, tidy }) => {
    assertNoProblems(
      [...(await program.getProgramDiagnostics()), ...(await program.getGlobalDiagnostics())],
      tidy,
    );
  });
  const [wronglyFound] = (await checkFiles(compiler, library, good)).findings;
  if (wronglyFound) {
    throw new Error(
      `The compiler rejects a known-good file, so the project is not set up: ${wronglyFound.message}`,
    );
  }
  const { findings } = await checkFiles(compiler, library, { 'known-bad.ts': mistakes.join('\n') });
  if (new Set(findings.map(({ line }) => line)).size < mistakes.length) {
    throw new Error(
      'The compiler passes a known-bad file, so it would miss real errors. Check that the tsconfig leaves type checking on and that the library ships types.',
    );
  }
}
