import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SourceFile } from 'typescript/ast';
import type { API, Diagnostic, Program, Snapshot } from 'typescript/async';
import { createFileSystemLayer } from 'typescript/fs';
import { isError } from './diagnostics.ts';
import { isTypeScript, type PlacedFile } from './placement.ts';
import type { Options } from './upgrade-options.ts';

export interface Source {
  readonly path: string;
  readonly file: SourceFile;
  /** Still being worked out when the source is handed over, so that its tree can be read meanwhile. */
  readonly errors: Promise<{ readonly syntactic: Diagnostic[]; readonly semantic: Diagnostic[] }>;
}

export type CreateProgram = (files: readonly PlacedFile[], alsoRoots: readonly string[]) => Promise<Program>;

/** Lays files over the project in memory. A program lasts until the next is made, which keeps memory flat. */
export function programMaker(api: API, compilerOptions: Options): CreateProgram {
  let previous: Snapshot | undefined;
  return async (files, alsoRoots) => {
    const roots = files.map(({ location }) => location).filter(isTypeScript);
    const snapshot = await api.createSnapshot({
      fileSystem: createFileSystemLayer(files.map(({ location, text }) => [location, text] as const)),
      createPrograms: [{ rootFiles: [...new Set([...alsoRoots, ...roots])], compilerOptions }],
    });
    // The compiler keeps parsed files only while a snapshot holds them, so the last one goes after the next exists.
    await previous?.dispose();
    previous = snapshot;
    return snapshot.operation.createdPrograms[0];
  };
}

export async function loadSources(program: Program, files: readonly PlacedFile[]): Promise<Source[]> {
  const checks = files
    .filter(({ path }) => isTypeScript(path))
    .map(({ path, location }) => ({ path, location, errors: findErrors(program, location) }));
  // Whoever reads the errors meets any failure; until then it must not count as unhandled.
  for (const { errors } of checks) errors.catch(() => undefined);
  // Requests made in one turn are answered in order. Sent apart, the trees arrive while the check still runs.
  await nextTurn();
  await nextTurn();
  return Promise.all(
    checks.map(async ({ path, location, errors }) => {
      const file = await program.getSourceFile(location);
      if (!file) throw new Error(`The compiler did not load ${path}.`);
      return { path, file, errors };
    }),
  );
}

async function findErrors(program: Program, location: string): Source['errors'] {
  const [syntactic, semantic] = await Promise.all([
    program.getSyntacticDiagnostics(location),
    program.getSemanticDiagnostics(location),
  ]);
  return { syntactic: syntactic.filter(isError), semantic: semantic.filter(isError) };
}
