import { copyFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openBrowser, type Site } from '../packages/preview/src/index.ts';
import { withRun } from '../packages/runs/src/index.ts';
import { createTemporaryFolder } from '../packages/runs/src/internal.ts';
import { median, type Measurement } from './measure.ts';

const DATA = fileURLToPath(new URL('../../shared/data/attempts', import.meta.url));
const EXAMPLE = fileURLToPath(new URL('../examples/astryx', import.meta.url));
const TARGET_MS = 1500;

export async function measure(): Promise<Measurement[]> {
  if (!existsSync(DATA)) throw new Error('it needs the attempts in ../shared/data.');
  if (!existsSync(join(EXAMPLE, 'node_modules/@astryxdesign/theme-neutral'))) {
    throw new Error('it needs Astryx and its theme. Run examples/astryx/setup.sh.');
  }
  using project = createTemporaryFolder();
  using runs = createTemporaryFolder();
  copyFileSync(join(DATA, 'tsconfig.json'), join(project.path, 'tsconfig.json'));
  symlinkSync(join(EXAMPLE, 'node_modules'), join(project.path, 'node_modules'));

  const start = performance.now();
  await using browser = await openBrowser();
  await using site = await browser.openSite({
    project: project.path,
    library: '@astryxdesign/core',
    setup: join(EXAMPLE, 'preview.tsx'),
  });
  const opening = { name: 'start the browser, bundle the library', milliseconds: performance.now() - start };

  const attempts = readdirSync(DATA, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /^astryx-.*\.tsx$/.test(file),
  );
  const pages: Measurement[] = [];
  for (const name of attempts.toSorted()) pages.push(await timePage(site, name, runs.path));
  const middle = median(pages.map(({ milliseconds }) => milliseconds));
  return [
    { ...opening, note: `once a night, ${browser.version}` },
    ...pages,
    {
      name: `median of ${pages.length} pages`,
      milliseconds: middle,
      note: `target ${TARGET_MS / 1000} s`,
      meetsTarget: middle <= TARGET_MS,
    },
  ];
}

function timePage(site: Site, name: string, root: string): Promise<Measurement> {
  const files = { 'page.tsx': readFileSync(join(DATA, name), 'utf8') };
  return withRun({ root, kind: 'render' }, async (run) => {
    const start = performance.now();
    const rendering = await site.render({ files, entry: 'page.tsx' }, run);
    const milliseconds = performance.now() - start;
    if (rendering.status === 'unmeasured') throw new Error(`${name}: ${rendering.reason}`);
    return {
      name,
      milliseconds,
      note: [...new Set(rendering.findings.map(({ signature }) => signature))].join(', '),
    };
  });
}
