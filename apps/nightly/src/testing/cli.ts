import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { ROOT } from '../../../../testing/folders.ts';

const LOADER = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** Runs the command from source, as `pnpm vibegate` does. */
export function vibegate(args: string[], { cwd = ROOT, node = process.execPath, env = {} } = {}) {
  const main = join(ROOT, 'apps/nightly/src/main.ts');
  return execa(node, ['--conditions=@vibegate/source', '--import', LOADER, main, ...args], {
    cwd,
    env: { PATH: dirname(node) + delimiter + process.env['PATH'], ...env },
    reject: false,
  });
}

/** Runs a command that must succeed, and returns its JSON. */
export async function vibegateJson(...[args, options]: Parameters<typeof vibegate>) {
  const { exitCode, stdout, stderr } = await vibegate([...args, '--json'], options);
  if (exitCode !== 0) throw new Error(`vibegate exited with ${exitCode}:\n${stderr}`);
  return JSON.parse(stdout);
}
