import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { onExit } from 'signal-exit';
import type { SandboxSettings } from './sandbox-settings.ts';

export type Outcome = 'completed' | 'errored' | 'limited';

export interface CommandOptions {
  readonly cwd: string;
  /** Stands in for the user's home folder, with their settings and credentials. */
  readonly home: string;
  readonly timeoutMs: number;
  readonly input?: string;
  /** Added to the few variables that every command gets. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly sandbox?: SandboxSettings;
  /** Gets the output as it streams, in whole characters. */
  readonly onOutput?: (text: string, stream: 'stdout' | 'stderr') => void;
  /** Ends the whole process tree. The command then counts as `errored`. */
  readonly signal?: AbortSignal;
}

export interface CommandResult {
  readonly outcome: Outcome;
  /** Null when the command completed. */
  readonly reason: string | null;
  readonly stdout: string;
  /** Standard output and error, interleaved. */
  readonly output: string;
}

const INHERITED_VARIABLES = [
  'LANG',
  'LC_ALL',
  'TZ',
  'TMPDIR',
  'NODE_EXTRA_CA_CERTS',
  'SSL_CERT_FILE',
  'SSL_CERT_DIR',
];
const SHELL_STATUSES: Readonly<Record<number, string>> = {
  126: ' (a program is not executable)',
  127: ' (a program was not found)',
};
const OUTPUT_LIMIT = 20_000_000;

/** Runs a shell command line in a process group of its own, none of which outlives the command. */
export async function runCommand(commandLine: string, options: CommandOptions): Promise<CommandResult> {
  const { cwd, home, timeoutMs, input = '' } = options;
  const env = {
    ...Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, process.env[name]])),
    PATH: [join(cwd, 'node_modules', '.bin'), process.env['PATH'] ?? dirname(process.execPath)].join(
      delimiter,
    ),
    HOME: home,
    NO_COLOR: '1',
    npm_config_update_notifier: 'false',
    ...options.env,
  };
  const child = execa(commandLine, {
    shell: true,
    cwd,
    env,
    extendEnv: false,
    detached: true,
    input,
    all: true,
    maxBuffer: OUTPUT_LIMIT,
    reject: false,
  });

  const endGroup = (): void => killGroup(child.pid);
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].on('data', (chunk: Buffer) => options.onOutput?.(chunk.toString(), stream));
  }
  options.signal?.addEventListener('abort', endGroup);
  let isTimedOut = false;
  const timer = setTimeout(() => {
    isTimedOut = true;
    endGroup();
  }, timeoutMs);
  const cancelExitHook = onExit(endGroup);
  // A background process that holds the pipes open would otherwise keep the result waiting.
  child.once('exit', endGroup);
  const result = await child;
  clearTimeout(timer);
  cancelExitHook();

  const text = { stdout: result.stdout ?? '', output: result.all ?? '' };
  if (isTimedOut) {
    return { outcome: 'limited', reason: `it ran for more than ${timeoutMs / 1000} s`, ...text };
  }
  if (result.isMaxBuffer) return { outcome: 'limited', reason: 'it printed more than 20 MB', ...text };
  if (result.exitCode === 0) return { outcome: 'completed', reason: null, ...text };
  if (result.exitCode !== undefined) {
    const hint = SHELL_STATUSES[result.exitCode] ?? '';
    return { outcome: 'errored', reason: `it exited with status ${result.exitCode}${hint}`, ...text };
  }
  const reason = result.signal ? `it was ended by ${result.signal}` : `it could not start (${result.code})`;
  return { outcome: 'errored', reason, ...text };
}

export function quoteForShell(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

function killGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGKILL');
  } catch {
    // The group has already ended.
  }
}
