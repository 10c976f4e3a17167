import { spawn, spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { readText } from '../../../../testing/folders.ts';

const LOADER = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const PACKAGE = new URL('../index.ts', import.meta.url).href;

export const LIMIT = { timeoutMs: 30_000 };

/** A `sleep` that can be told from every other by its argument, even from outside a sandbox. */
export function sleeper() {
  const command = `sleep 60.${randomInt(1e8, 1e9)}`;
  const pids = () =>
    spawnSync('ps', ['-A', '-o', 'pid=,args='], { encoding: 'utf8' })
      .stdout.split('\n')
      .filter((line) => line.trim().replace(/^\d+ /, '') === command)
      .map((line) => Number.parseInt(line));
  onTestFinished(() => pids().forEach((pid) => process.kill(pid, 'SIGKILL')));
  return { command, isRunning: () => pids().length > 0 };
}

/** Another Vibegate process, whose code has this package as `runs`. */
export function otherProcess(code: string, env = {}) {
  const source = `import * as runs from ${JSON.stringify(PACKAGE)};\n${code}`;
  const child = spawn(process.execPath, ['--import', LOADER, '--input-type=module', '-e', source], {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk));
  return { child, printed: () => printed.trim(), ended: once(child, 'close').then(() => printed.trim()) };
}

export function deadPid() {
  return spawnSync('true').pid;
}

export function loggedPhases(...folder: string[]) {
  return readText(...folder, 'events.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).phase);
}
