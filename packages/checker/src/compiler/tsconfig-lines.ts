import { relative } from 'node:path';
import type { API, Diagnostic } from 'typescript/async';
import { wholeMessage } from './diagnostics.ts';
import { readIfPresent } from './placement.ts';

interface Config {
  readonly project: string;
  readonly file: string;
}

// The options behind those problems whose message quotes none.
const IMPLIED_KEYS: Readonly<Record<number, readonly string[]>> = {
  2318: ['noLib', 'lib'],
  5083: ['extends'],
  5090: ['paths'],
  6053: ['extends'],
  18000: ['extends'],
};

/** Throws if there are any problems, naming the line to change for each. */
export async function assertNoProblems(
  api: API,
  config: Config,
  problems: readonly Diagnostic[],
): Promise<void> {
  if (problems.length === 0) return;
  const { project, file } = config;
  const lines = new Set<string>();
  for (const problem of problems) {
    const { fileName = file, startPosition, text, code } = problem;
    const quoted = [...text.matchAll(/'-*([^'=]+)[^']*'/g)].map(([, word = '']) => word);
    const place = startPosition
      ? `${relative(project, fileName)}:${startPosition.line + 1}`
      : await findLine(api, config, [...quoted, ...(IMPLIED_KEYS[code] ?? [])]);
    lines.add(
      `${place ?? relative(project, fileName)}: TS${code}: ${wholeMessage(problem).replaceAll(`${project}/`, '')}`,
    );
  }
  throw new Error(`The project's tsconfig.json does not work with TypeScript 7:\n${[...lines].join('\n')}`);
}

/** `FILE:LINE` of the first of these keys or values that the tsconfig has, or one that it extends. */
export async function findLine(
  api: API,
  { project, file }: Config,
  words: readonly string[],
): Promise<string | undefined> {
  await using snapshot = await api.createSnapshot({ openProjects: [file] });
  const chain = (await snapshot.getConfiguredProject(file)?.program.getConfigFileNames()) ?? [file];
  for (const word of words) {
    for (const each of chain) {
      const lines = readIfPresent(each)?.split('\n') ?? [];
      const index = lines.findIndex((line) => line.replace(/^\s*\/[/*].*/, '').includes(`"${word}"`));
      if (index !== -1) return `${relative(project, each)}:${index + 1}`;
    }
  }
  return undefined;
}
