import type { Prompt } from '../night.ts';
import { readIteration, type AstryxTarget } from './iteration.ts';
import { createJsonReader, type Files } from './json-reader.ts';
import { nightlyConfig } from './schemas.ts';

/** A night of Astryx's own test, as much of it as there is. */
export interface AstryxNight {
  readonly date: string | null;
  readonly targets: readonly AstryxTarget[];
  /** Those whose text was kept. */
  readonly prompts: readonly Prompt[];
  /** Paths from the night's folder. One that ends in a slash is a whole iteration. */
  readonly missing: readonly { readonly target: string; readonly path: string }[];
  readonly damaged: readonly { readonly path: string; readonly reason: string }[];
}

export const CONFIG_FILE = 'nightly-config.json';
export const ITERATION_FILE =
  /(?:^|\/)(?:(?:manifest|build-errors|universal)\.json|results\/[^/]+\.(?:tsx|json)|tasks\/[^/]+\.json)$/;

/** `files` are those of a night's folder, or of one iteration's. */
export function readAstryxNight(files: Files): AstryxNight {
  const json = createJsonReader(files);
  const config = json.read(CONFIG_FILE, nightlyConfig);
  const paths = Object.keys(files);
  const places = config
    ? Object.entries(config.iterations).map(([name, id]) => ({
        prefix: `${id}/`,
        listed: { name, promptIds: config.promptIds },
      }))
    : [...new Set(paths.filter((path) => ITERATION_FILE.test(path)).map(iterationFolderOf))]
        .toSorted()
        .map((folder) => ({ prefix: folder && `${folder}/`, listed: { promptIds: [] } }));
  const iterations = places.map((place) => ({
    prefix: place.prefix,
    ...readIteration({ files, json, ...place }),
  }));

  const createdAt = config?.createdAt ?? iterations.map((each) => each.createdAt).find(Boolean);
  return {
    date: /^\d{4}-\d{2}-\d{2}/.exec(createdAt ?? '')?.[0] ?? null,
    targets: iterations.map(({ target }) => target),
    prompts: [
      ...new Map(iterations.flatMap(({ prompts }) => prompts).map((prompt) => [prompt.id, prompt])).values(),
    ],
    missing: iterations.flatMap(({ prefix, target }) => {
      const expected = ['manifest.json', 'build-errors.json', 'universal.json'].map((name) => prefix + name);
      const absent = paths.some((path) => path.startsWith(prefix))
        ? expected.filter((path) => !(path in files))
        : [prefix];
      return absent.map((path) => ({ target: target.name, path }));
    }),
    damaged: [...json.damage].map(([path, reason]) => ({ path, reason })),
  };
}

export function iterationFolderOf(path: string): string {
  return path.replace(ITERATION_FILE, '');
}
