import { delimiter, dirname } from 'node:path';
import { execa } from 'execa';
import { inject } from 'vitest';
import { ROOT } from '../../../../testing/folders.ts';

/** Runs the command from a bundle of the source as it is now. */
export function vibegate(
  args: string[],
  { cwd = ROOT, node = process.execPath, env = {}, detached = false } = {},
) {
  return execa(node, ['--conditions=@vibegate/source', inject('bundles').vibegate, ...args], {
    cwd,
    env: { PATH: dirname(node) + delimiter + process.env['PATH'], ...env },
    detached,
    reject: false,
  });
}

/** Runs a command that must succeed, and returns its JSON. */
export async function vibegateJson(...[args, options]: Parameters<typeof vibegate>) {
  const { exitCode, stdout, stderr } = await vibegate([...args, '--json'], options);
  if (exitCode !== 0) throw new Error(`vibegate exited with ${exitCode}:\n${stderr}`);
  return JSON.parse(stdout);
}
