import { runCommand } from '@vibegate/runs';
import { createTemporaryFolder, quoteForShell } from '@vibegate/runs/internal';
import type { Driver } from './driver.ts';
import { lastWords } from './last-words.ts';

/** With a fresh home, as in a trial, so that a program which needs the user's own fails now. */
export async function readVersion(driver: Driver, path: string): Promise<string> {
  using home = createTemporaryFolder();
  const { outcome, reason, stdout, output } = await runCommand(`${quoteForShell(path)} --version`, {
    cwd: home.path,
    home: home.path,
    timeoutMs: 60_000,
  });
  const version = /\d+\.\d+[\w.+-]*/.exec(stdout)?.[0];
  if (outcome === 'completed' && version !== undefined) return version;
  const said = lastWords(output);
  throw new Error(
    `Expected a version from "${path} --version", but ${reason ?? 'it printed none'}${said && ` (${said})`}. ` +
      `Install it again ${driver.install}. It must start with an empty HOME, which a version manager's shim may not.`,
  );
}
