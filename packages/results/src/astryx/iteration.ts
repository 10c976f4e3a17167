import type { Prompt } from '../night.ts';
import { DIMENSIONS, type TargetSummary } from '../summary.ts';
import type { Files, JsonReader } from './json-reader.ts';
import * as schemas from './schemas.ts';

/** One target's part of an Astryx night. */
export interface AstryxTarget extends Pick<TargetSummary, 'overall' | 'dimensions'> {
  /** By today's name: `xds` is read as `astryx`. */
  readonly name: string;
  /** False for the targets that are there for comparison. */
  readonly subject: boolean;
  /** Whether its agents had a docs command that worked; null where the files do not tell. */
  readonly hadDocs: boolean | null;
  readonly attempts: readonly AstryxAttempt[];
}

export interface AstryxAttempt {
  readonly prompt: string;
  /** What the agent wrote; null when it was not kept. */
  readonly code: string | null;
  /** The first line of each error; null when there is no record of a compiler that ran. */
  readonly errors:
    | readonly { readonly line: number | null; readonly code: string; readonly message: string }[]
    | null;
}

export interface Iteration {
  readonly target: AstryxTarget;
  readonly prompts: readonly Prompt[];
  readonly createdAt: string | undefined;
}

interface Place {
  readonly files: Files;
  readonly json: JsonReader;
  /** Empty, or ending in a slash. */
  readonly prefix: string;
  /** What the night's config says, where there is one. */
  readonly listed: { readonly name?: string; readonly promptIds: readonly string[] };
}

const COMPARISON_TARGETS = new Set(['baseline', 'html']);

export function readIteration({ files, json, prefix, listed }: Place): Iteration {
  const idsIn = (folder: string, ending: string): string[] =>
    Object.keys(files)
      .filter((path) => path.startsWith(`${prefix}${folder}/`) && path.endsWith(ending))
      .map((path) => path.slice(`${prefix}${folder}/`.length, -ending.length));
  const manifest = json.read(`${prefix}manifest.json`, schemas.manifest);
  const builds = json.read(`${prefix}build-errors.json`, schemas.buildErrors) ?? {};
  const scores = json.read(`${prefix}universal.json`, schemas.universal);
  const tasks = idsIn('tasks', '.json').flatMap((id) => {
    const task = json.read(`${prefix}tasks/${id}.json`, schemas.task);
    return task ? [{ id, ...task }] : [];
  });
  const docsRead = idsIn('results', '.json').flatMap(
    (id) => json.read(`${prefix}results/${id}.json`, schemas.resultNote)?.docsRead?.length ?? [],
  );

  const prompts = [...(manifest?.prompts ?? []), ...tasks].map(
    ({ id, category, prompt, expectedComponents }) => ({
      id,
      category,
      prompt,
      ...(expectedComponents && { expectedComponents }),
    }),
  );
  const ids = [
    ...listed.promptIds,
    ...prompts.map(({ id }) => id),
    ...Object.keys(builds),
    ...idsIn('results', '.tsx'),
  ];
  const recorded =
    listed.name ?? manifest?.config?.target ?? Object.values(builds)[0]?.target ?? tasks[0]?.target;
  const name = recorded?.replace(/^xds(?=-|$)/, 'astryx') ?? 'unknown';
  return {
    prompts,
    createdAt: manifest?.createdAt ?? tasks[0]?.createdAt,
    target: {
      name,
      subject: !COMPARISON_TARGETS.has(name),
      hadDocs:
        docsRead.length > 0 ? docsRead.some((count) => count > 0) : (manifest?.config?.cliRetrieval ?? null),
      overall: scores?.overall ?? null,
      dimensions: Object.fromEntries(
        DIMENSIONS.map((each) => [each, scores?.averages[each] ?? null]),
      ) as TargetSummary['dimensions'],
      attempts: [...new Set(ids)].map((prompt) => {
        const build = builds[prompt];
        const didCompilerFail = build?.buildSuccess === false && build.errors.length === 0;
        return {
          prompt,
          code: json.readCode(`${prefix}results/${prompt}.tsx`),
          errors: !build || didCompilerFail ? null : build.errors,
        };
      }),
    },
  };
}
