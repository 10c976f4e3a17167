import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { packCli } from '../packaging/pack-cli.ts';
import { time } from './measure.ts';

export interface InstalledCli extends AsyncDisposable {
  readonly project: string;
  readonly command: string;
  readonly installMilliseconds: number;
}

/** The command as a user has it: packed, and installed by npm into an empty project. */
export async function installCli(): Promise<InstalledCli> {
  const project = await mkdtemp(join(tmpdir(), 'vibegate-installed-'));
  const remove = (): Promise<void> => rm(project, { recursive: true, force: true });
  try {
    const tarball = await packCli(project);
    await writeFile(join(project, 'package.json'), '{}\n');
    const installMilliseconds = await time(() => execa('npm', ['install', tarball], { cwd: project }));
    const command = join(project, 'node_modules/.bin/vibegate');
    return { project, command, installMilliseconds, [Symbol.asyncDispose]: remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
