import { execa } from 'execa';

const GH_TIMEOUT_MS = 20_000;

/** `GITHUB_TOKEN`, then `GH_TOKEN`, then the GitHub CLI's token for a host such as `github.com`. */
export async function findToken(
  env: Readonly<Record<string, string | undefined>>,
  host: string,
): Promise<string | undefined> {
  const given = env['GITHUB_TOKEN']?.trim() || env['GH_TOKEN']?.trim();
  if (given) return given;
  // It never rejects, since execa's errors quote what was printed.
  const { failed, stdout } = await execa('gh', ['auth', 'token', '--hostname', host], {
    env,
    extendEnv: false,
    stdin: 'ignore',
    stderr: 'ignore',
    timeout: GH_TIMEOUT_MS,
    reject: false,
  });
  return failed ? undefined : stdout.trim() || undefined;
}
