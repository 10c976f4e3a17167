import { existsSync } from 'node:fs';
import { appendFile, cp, mkdir, mkdtemp, readdir, readFile, realpath, rm, symlink } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRepository } from '@vibegate/github-io';
import { replaceFile } from '@vibegate/runs';
import { loadConfig } from '../load-config.ts';
import { nightCommand, type NightOptions } from './commands.ts';
import type { Output } from '../output.ts';
import { today } from '../today.ts';
import { withFolderLock } from '../with-folder-lock.ts';

const DEMO = fileURLToPath(new URL('../../demo', import.meta.url));
const CONFIG_FILE = 'vibegate.config.json';
const DATE_FILE = 'demo-date.txt';

/** A whole night on the bundled library. Its folder keeps its date, so a second run on any day changes nothing. */
export async function demoCommand(
  options: NightOptions & { readonly dir?: string },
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
  });

  output.log(`The demo library, its config and its local forge are in ${folder}`);
  const agent = options.agent ?? `replay:${join(DEMO, 'recordings')}`;
  const date = await readDate();
  await nightCommand(await loadConfig(join(folder, CONFIG_FILE)), { ...options, agent, date }, output);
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
  const reactTypes = join(folder, 'node_modules', '@types', 'react');
  for (const leftover of [repository, reactTypes]) await rm(leftover, { recursive: true, force: true });

  await cp(join(DEMO, 'repository'), repository, { recursive: true });
  await createRepository({
    folder: repository,
    message: 'Add Lantern',
    author: { name: 'Lantern', email: 'lantern@example.com' },
  });
  await mkdir(dirname(reactTypes), { recursive: true });
  await symlink(
    await realpath(dirname(createRequire(import.meta.url).resolve('@types/react/package.json'))),
    reactTypes,
  );
  await replaceFile(join(folder, CONFIG_FILE), await readFile(join(DEMO, CONFIG_FILE), 'utf8'));
}
