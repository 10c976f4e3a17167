import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { withRun } from '@vibegate/runs';
import { createPool, createTemporaryFolder } from '@vibegate/runs/internal';
import type { Finding } from '@vibegate/signature';
import { findPages } from './find-pages.ts';
import { openBrowser } from './open-browser.ts';
import type { Rendering, Site, SiteSettings } from './rendering.ts';

export interface RenderOptions extends SiteSettings {
  /** The path of Chromium. */
  readonly browser?: string;
  /** The folder that they are kept in. */
  readonly screenshots?: string;
}

export interface RenderedFiles {
  readonly findings: readonly Finding[];
  readonly notMeasured: readonly { readonly file: string; readonly reason: string }[];
  readonly pages: readonly {
    readonly file: string;
    readonly isShown: boolean;
    readonly screenshots: readonly string[];
  }[];
}

interface PageFile {
  /** As it was given. */
  readonly file: string;
  /** The real folder that the page may import from, and the page's path in it. */
  readonly folder: string;
  readonly entry: string;
}

const DEFAULT_SCREENSHOTS = '.vibegate/screenshots';
const PAGES_AT_ONCE = 4;

/** Renders the pages among `files`, which are what `paths` came to. */
export async function renderFiles(
  paths: readonly string[],
  files: readonly string[],
  options: RenderOptions,
): Promise<RenderedFiles> {
  await using browser = await openBrowser({ path: options.browser });
  const pages = choosePages(paths, files, realpathSync(options.project));
  if (pages.length === 0) {
    const reason = 'there is no page to render: expected a .tsx file that is not a test or a story';
    return { findings: [], pages: [], notMeasured: paths.map((file) => ({ file, reason })) };
  }
  await using site = await browser.openSite(options);
  using runs = createTemporaryFolder();
  const pool = createPool(PAGES_AT_ONCE);
  const names = nameFolders(pages);
  const results = await Promise.all(
    pages.map((page, index) => {
      const kept = join(options.screenshots ?? DEFAULT_SCREENSHOTS, names[index] ?? '');
      return pool(async () => describe(page, kept, await render(site, page, runs.path, kept)));
    }),
  );
  // Two pages may share a file, and so a fault.
  const findings = new Map(
    results
      .flatMap((each) => each.findings)
      .map((each) => [[each.file, each.line, each.signature].join(), each]),
  );
  return {
    findings: [...findings.values()],
    notMeasured: results.flatMap((each) => each.notMeasured),
    pages: results.flatMap((each) => each.pages),
  };
}

function choosePages(paths: readonly string[], files: readonly string[], project: string): PageFile[] {
  const folders = [
    project,
    ...paths.filter((path) => statSync(path).isDirectory()).map((path) => realpathSync(path)),
  ];
  const placed = files.map((file) => {
    const real = realpathSync(file);
    const folder = folders.find((each) => real.startsWith(`${each}/`)) ?? dirname(real);
    return { file, folder, entry: relative(folder, real) };
  });
  return [...new Set(placed.map(({ folder }) => folder))].flatMap((folder) => {
    const inFolder = placed.filter((each) => each.folder === folder);
    const entries = findPages(
      project,
      folder,
      inFolder.map(({ entry }) => entry),
    );
    return inFolder.filter(({ entry }) => entries.includes(entry));
  });
}

/** Each page's path from the folder that they all share, which is short and its own. */
function nameFolders(pages: readonly PageFile[]): string[] {
  const paths = pages.map(({ file }) => resolve(file));
  let shared = dirname(paths[0] ?? '');
  while (paths.some((path) => relative(shared, path).startsWith('../'))) shared = dirname(shared);
  // With its ending, the folder would be taken for source by tools that look for files by name.
  return paths.map((path) => relative(shared, join(dirname(path), basename(path, '.tsx'))));
}

function render(site: Site, { folder, entry }: PageFile, root: string, kept: string): Promise<Rendering> {
  mkdirSync(kept, { recursive: true });
  return withRun({ root, kind: 'render' }, ({ reservePort }) =>
    site.render({ files: {}, folder, entry }, { reservePort, screenshotFolder: () => kept }),
  );
}

function describe({ file, entry }: PageFile, kept: string, rendering: Rendering): RenderedFiles {
  if (rendering.status === 'unmeasured') {
    return { findings: [], pages: [], notMeasured: [{ file, reason: rendering.reason }] };
  }
  const { findings, isShown, screenshots } = rendering;
  const asGiven = (path: string): string =>
    path === entry ? file : join(dirname(file), relative(dirname(entry), path));
  return {
    findings: findings.map((each) => ({ ...each, file: asGiven(each.file) })),
    notMeasured: [],
    pages: [{ file, isShown, screenshots: screenshots.map((name) => join(kept, name)) }],
  };
}
