import { existsSync } from 'node:fs';
import { appendFile, cp, mkdir, mkdtemp, readdir, readFile, realpath, rm, symlink } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRepository, withFolderLock } from '@vibegate/github-io/internal';
import { replaceFile } from '@vibegate/runs/internal';
import { loadConfig, type LoadedConfig } from '../config/load-config.ts';
import { nightCommand, type NightOptions } from './commands.ts';
import type { Output } from '../cli/output.ts';
import { today } from '../config/today.ts';

const DEMO = fileURLToPath(new URL('../../demo', import.meta.url));
const PREVIEW_SETUP = join(DEMO, 'preview', 'lantern.js');
const CONFIG_FILE = 'vibegate.config.json';
const DATE_FILE = 'demo-date.txt';
// Each is spelled out, so that packaging can tell that it will be installed.
const MANIFESTS = {
  '@types/react': () => createRequire(import.meta.url).resolve('@types/react/package.json'),
  react: () => createRequire(import.meta.url).resolve('react/package.json'),
  'react-dom': () => createRequire(import.meta.url).resolve('react-dom/package.json'),
};

/** A whole night on the bundled library. Its folder keeps its date, so a second run on any day changes nothing. */
export async function demoCommand(
  options: NightOptions & { readonly dir?: string; readonly render?: boolean },
  output: Output,
): Promise<void> {
  const folder =
    options.dir === undefined ? await mkdtemp(join(tmpdir(), 'vibegate-demo-')) : resolve(options.dir);
  const dateFile = join(folder, DATE_FILE);
  const readDate = async (): Promise<string> => (await readFile(dateFile, 'utf8')).trim();
  await claim(folder);
  await withFolderLock(join(folder, 'forge'), async () => {
    if ((await readDate()) === '') await replaceFile(dateFile, `${options.date ?? today()}\n`);
    if (!existsSync(join(folder, CONFIG_FILE))) await layOut(folder);
    if (options.render) for (const name of ['react', 'react-dom'] as const) await linkPackage(folder, name);
  });

  output.log(`The demo library, its config and its local forge are in ${folder}`);
  const agent = options.agent ?? `replay:${join(DEMO, 'recordings')}`;
  const date = await readDate();
  const config = hidingAnswers(await loadConfig(join(folder, CONFIG_FILE)));
  await nightCommand(options.render ? withRendering(config) : config, { ...options, agent, date }, output);
}

/** Once Vibegate is installed, the recordings are among the packages around React's types, which an agent may read. */
function hidingAnswers(config: LoadedConfig): LoadedConfig {
  const { sandbox = { mode: 'auto' } } = config.settings;
  const hidden = [...(sandbox.hidden ?? []), DEMO];
  return { ...config, settings: { ...config.settings, sandbox: { ...sandbox, hidden } } };
}

/** The config on disk stays as it is, so that the folder still works where there is no browser. */
function withRendering(config: LoadedConfig): LoadedConfig {
  const targets = config.settings.targets.map((target) =>
    target.subject ? { ...target, previewSetup: target.previewSetup ?? PREVIEW_SETUP } : target,
  );
  return { ...config, preview: config.preview ?? {}, settings: { ...config.settings, targets } };
}

/** The date's file comes before any other, so even while it is empty it marks the folder as the demo's. */
async function claim(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const isEmpty = (await readdir(folder)).length === 0;
  if (isEmpty) await appendFile(join(folder, DATE_FILE), '');
  else if (!existsSync(join(folder, DATE_FILE))) {
    throw new Error(`${folder} already holds other files. Give --dir a new or empty folder.`);
  }
}

/** The config comes last, so a layout that was interrupted is made again. */
async function layOut(folder: string): Promise<void> {
  const repository = join(folder, 'repository');
  await rm(repository, { recursive: true, force: true });

  await cp(join(DEMO, 'repository'), repository, { recursive: true });
  await createRepository({
    folder: repository,
    message: 'Add Lantern',
    author: { name: 'Lantern', email: 'lantern@example.com' },
  });
  await linkPackage(folder, '@types/react');
  await replaceFile(join(folder, CONFIG_FILE), await readFile(join(DEMO, CONFIG_FILE), 'utf8'));
}

async function linkPackage(folder: string, name: keyof typeof MANIFESTS): Promise<void> {
  const link = join(folder, 'node_modules', name);
  const installed = await realpath(dirname(MANIFESTS[name]()));
  // Another run of the demo may be using it.
  if (existsSync(link) && (await realpath(link)) === installed) return;
  await rm(link, { recursive: true, force: true });
  await mkdir(dirname(link), { recursive: true });
  await symlink(installed, link);
}
