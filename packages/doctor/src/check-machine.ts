import { tmpdir } from 'node:os';
import { openBrowser } from '@vibegate/preview';
import { sandboxProblem, type SandboxSettings } from '@vibegate/runs';
import { attempt, failed, failedWith, notChecked, ok, warning, type Log, type Result } from './check.ts';
import { readGit } from './read-git.ts';
import type { Setup } from './setup.ts';

// The first that takes settings from its environment, which is how it is given the token.
const GIT_FOR_GITHUB = '2.31';

export async function checkGit({ forge }: Setup): Promise<Result & { readonly version?: string }> {
  const [printed = ''] = await readGit(tmpdir(), ['--version']).catch(() => []);
  const version = /\d+(\.\d+)+/.exec(printed)?.[0];
  if (version === undefined) {
    return failed('No git that works is on the PATH. Install it, as with `apt install git`.');
  }
  if (version.localeCompare(GIT_FOR_GITHUB, 'en', { numeric: true }) >= 0) {
    return { ...ok(`git ${version}.`), version };
  }
  const message = `GitHub as the forge needs git ${GIT_FOR_GITHUB} or later, and this is ${version}. Upgrade it.`;
  return { ...(forge?.hasToken === undefined ? warning(message) : failed(message)), version };
}

export async function checkSandbox({
  chooseSandbox,
}: Setup): Promise<Result & Pick<SandboxSettings, 'mode'>> {
  try {
    const mode = chooseSandbox?.()?.mode ?? 'auto';
    return { ...(await judgeSandbox(mode)), mode };
  } catch (error) {
    return { ...failedWith(error), mode: 'required' };
  }
}

async function judgeSandbox(mode: SandboxSettings['mode']): Promise<Result> {
  if (mode === 'off') {
    return warning(
      'The config turns it off, so agents can reach all that you can. Remove sandbox.mode to confine them.',
    );
  }
  const problem = await sandboxProblem();
  if (problem === null) return ok('bubblewrap confined a command.');
  return mode === 'required'
    ? failed(`The sandbox is required, but ${problem}`)
    : warning(`Agents would run unconfined, since ${problem}`);
}

export async function checkBrowser({ config, night }: Setup, log: Log): Promise<Result> {
  const preview = night?.settings.preview;
  if (!preview && !('problem' in config)) {
    return notChecked('None is needed unless the config sets "preview".');
  }
  log('Starting the browser…');
  if (preview) return attempt(async () => ok(`${(await preview.browser()).version} starts.`));
  const result = await attempt(async () => {
    await using browser = await openBrowser();
    return ok(`${browser.version} starts.`);
  });
  return result.status === 'ok' ? result : warning(`${result.message}\nOnly rendering needs it.`);
}
