import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { checkSandboxSettings, type SandboxSettings } from '../sandbox-settings.ts';
import { createTemporaryFolder } from '../temporary-folder.ts';
import { confine } from './confine.ts';

type Probe = { readonly bubblewrap: readonly string[] } | { readonly problem: string };

const PROBE_TIMEOUT_MS = 30_000;

let probed: Probe | undefined;

/** Why commands cannot be confined on this machine and how to mend that, or null if they can. */
export async function sandboxProblem(): Promise<string | null> {
  probed ??= probe();
  return 'problem' in probed ? probed.problem : null;
}

/** How to start bubblewrap, or undefined if commands are to run unconfined. */
export function chooseBubblewrap(settings: SandboxSettings | undefined): readonly string[] | undefined {
  if (settings === undefined) return undefined;
  checkSandboxSettings(settings);
  if (settings.mode === 'off') return undefined;
  probed ??= probe();
  if ('bubblewrap' in probed) return probed.bubblewrap;
  if (settings.mode === 'auto') return undefined;
  throw new Error(`The sandbox is required, but ${probed.problem}`);
}

function probe(): Probe {
  if (process.platform !== 'linux') {
    return {
      problem: `bubblewrap needs Linux, and this is ${process.platform}. Run in a Linux container or VM.`,
    };
  }
  // Found once, and never on a command's own PATH, which begins in a folder that the command can write to.
  const program = (process.env['PATH'] ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'bwrap'))
    .find((path) => isAbsolute(path) && existsSync(path));
  if (program === undefined) {
    return {
      problem: 'bubblewrap (bwrap) is not on the PATH. Install it, as with `apt install bubblewrap`.',
    };
  }
  const failure = tryOut([program]);
  if (failure === undefined) return { bubblewrap: [program] };
  // Root gets no user namespace unless it asks, and in a container it may lack the right to do without one.
  const asUser = [program, '--unshare-user'];
  if (tryOut(asUser) === undefined) return { bubblewrap: asUser };
  return {
    problem:
      `bubblewrap does not work here (${failure}). It needs version 0.5 or later and the right to make namespaces: ` +
      'allow unprivileged user namespaces (on Ubuntu, with an AppArmor profile for bwrap), or relax the seccomp and ' +
      'AppArmor profiles of the container.',
  };
}

/** Sets up a whole sandbox, since a machine may allow namespaces and still refuse a mount. */
function tryOut(bubblewrap: readonly string[]): string | undefined {
  using tmp = createTemporaryFolder();
  const [program = '', ...args] = confine(
    ['/bin/sh', '-c', 'echo $$'],
    { bubblewrap, settings: { mode: 'required' }, ownFolders: [] },
    { cwd: '/', env: {}, tmp: tmp.path },
  );
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    env: {},
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    timeout: PROBE_TIMEOUT_MS,
  });
  // In a process namespace of its own, the command comes straight after bubblewrap's first process.
  if (status === 0 && stdout === '2\n') return undefined;
  return error?.message ?? (stderr.trim() || `it exited with status ${status} and confined nothing`);
}
