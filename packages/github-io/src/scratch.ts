import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function withScratch<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'vibegate-git-'));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * An empty bare repository, laid out here because `git init` would be one more process for every call.
 * It can borrow the objects of another git folder, and takes none of that folder's settings or hooks.
 */
export async function withScratchRepository<Result>(
  use: (folder: string) => Promise<Result>,
  lender?: string,
): Promise<Result> {
  return withScratch(async (folder) => {
    await mkdir(join(folder, 'objects/info'), { recursive: true });
    await mkdir(join(folder, 'refs'));
    await writeFile(join(folder, 'HEAD'), 'ref: refs/heads/main\n');
    const settings = ['[core]', 'bare = true', 'repositoryformatversion = 1'];
    if (lender !== undefined) {
      await writeFile(
        join(folder, 'objects/info/alternates'),
        `${await realpath(join(lender, 'objects'))}\n`,
      );
      const shallow = await readFile(join(lender, 'shallow'), 'utf8').catch(() => '');
      if (shallow !== '') await writeFile(join(folder, 'shallow'), shallow);
      if (/^\s*objectformat\s*=\s*sha256/im.test(await readFile(join(lender, 'config'), 'utf8'))) {
        settings.push('[extensions]', 'objectformat = sha256');
      }
    }
    await writeFile(join(folder, 'config'), `${settings.join('\n')}\n`);
    return use(folder);
  });
}
