import type { Files } from './folders.ts';

export const ASTRYX_RESULTS = 'internal/vibe-tests/results';

type Errors = Record<string, [code: string, message: string][]>;

/** The files of one iteration in Astryx's format, for the prompts that `errors` lists. */
export function astryxIteration(id: string, target: string, errors: Errors, overall?: number): Files {
  const prompts = Object.keys(errors).map((each) => ({
    id: each,
    category: 'test',
    prompt: `Build ${each}.`,
    status: 'pending',
  }));
  const builds = Object.entries(errors).map(([prompt, list]) => [
    prompt,
    {
      target,
      errors: list.map(([code, message], index) => ({ line: index + 1, code, message })),
      buildSuccess: list.length === 0,
    },
  ]);
  return {
    [`${id}/manifest.json`]: JSON.stringify({ iterationId: id, config: { target, laterKey: 1 }, prompts }),
    [`${id}/build-errors.json`]: JSON.stringify(Object.fromEntries(builds)),
    ...(overall !== undefined && {
      [`${id}/universal.json`]: JSON.stringify({
        overall,
        averages: { correctness: overall - 5, efficiency: 80 },
      }),
    }),
  };
}

export function astryxConfig(
  date: string,
  iterations: Record<string, string>,
  promptIds: string[] = [],
): Files {
  return { 'nightly-config.json': JSON.stringify({ createdAt: `${date}T11:00:00Z`, promptIds, iterations }) };
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
}

export function noModule(specifier: string): [string, string] {
  return ['TS2307', `Cannot find module '${specifier}' or its corresponding type declarations.`];
}
