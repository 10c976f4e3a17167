import { resolve } from 'node:path';
import { build, type Message } from 'esbuild';
import { NotMeasurableError } from '../not-measurable.ts';
import type { AttemptFiles } from './attempt-files.ts';
import { attemptPlugin, OUTSIDE, UNSUPPORTED } from './attempt-plugin.ts';
import { buildErrors, describeMessage, toAssets, type Assets, type Built } from './build-output.ts';
import type { Project } from './project.ts';
import type { SharedBundle } from './shared-bundle.ts';
import { createStylexCompiler } from './stylex.ts';

export interface SiteParts {
  readonly project: Project;
  readonly shared: SharedBundle;
  readonly library: string | null;
}

export type PageBundle = { readonly assets: Assets } | { readonly errors: readonly Message[] };

// An import with a pattern in it sees only what is on disk.
const BUNDLER_LIMIT = /^No loader is configured|^Could not resolve (?:import|require)\(/;

/** `errors` are the agent's own. For any other failure it throws. `isWhole` says that no file of the attempt was left out. */
export async function buildPage(site: SiteParts, files: AttemptFiles, isWhole: boolean): Promise<PageBundle> {
  const { project, shared, library } = site;
  const specifiers = new Set<string>();
  const onPackage = (specifier: string): void => {
    if (belongsTo(library, specifier) && !/\.(?:css|json|svg)$/.test(specifier)) specifiers.add(specifier);
  };
  const stylex = createStylexCompiler(project);
  const bundle = (imported: readonly string[]): Promise<Built> =>
    build({
      ...project.options,
      stdin: { contents: writeEntry(files, imported), resolveDir: project.root },
      entryNames: 'page',
      format: 'esm',
      sourcemap: 'external',
      sourcesContent: false,
      plugins: [attemptPlugin({ project, shared, files, onPackage, compile: stylex.compile })],
    });

  try {
    // The first build finds which of the library's modules the second must name the exports of.
    const first = await bundle([]);
    const { outputFiles } = specifiers.size > 0 ? await bundle([...specifiers].toSorted()) : first;
    return { assets: new Map([...toAssets(outputFiles), ['compiled.css', Buffer.from(await stylex.css())]]) };
  } catch (error) {
    const errors = buildErrors(error);
    const own = errors.filter(
      ({ location, detail, text }) =>
        location !== null &&
        files.has(resolve(project.root, location.file)) &&
        detail !== UNSUPPORTED &&
        (detail !== OUTSIDE || isWhole) &&
        !(detail instanceof Error) &&
        !BUNDLER_LIMIT.test(text),
    );
    if (own.length > 0) return { errors: own };
    throw new NotMeasurableError(
      `Vibegate cannot build this page: ${errors.slice(0, 3).map(describeMessage).join('; ')}`,
    );
  }
}

export function belongsTo(library: string | null, specifier: string): boolean {
  return library !== null && (specifier === library || specifier.startsWith(`${library}/`));
}

function writeEntry({ entry, text }: AttemptFiles, specifiers: readonly string[]): string {
  // A component that the file itself renders is a part of its page.
  const tags = text(entry).match(/(?<=\W<)\p{Lu}[\p{L}\d_]*/gu) ?? [];
  const quoted = specifiers.map((specifier) => JSON.stringify(specifier));
  return [
    ...quoted.map((specifier, index) => `import * as library${index} from ${specifier};`),
    `import * as page from ${JSON.stringify(entry)};`,
    `globalThis.vibegate.mount(page, ${JSON.stringify(tags)}, [${quoted.map((specifier, index) => `[${specifier}, library${index}]`).join()}]);`,
  ].join('\n');
}
