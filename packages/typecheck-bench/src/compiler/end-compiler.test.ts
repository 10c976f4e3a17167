import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { API } from 'typescript/async';
import { expect, test } from 'vitest';
import { clientOf, endCompiler, failWhenCompilerDies } from './end-compiler.ts';

async function startStuckCompiler() {
  const api = new API();
  await api.createSnapshot();
  failWhenCompilerDies(api);
  const child = clientOf(api).process;
  child.kill('SIGSTOP');
  // A signal takes a moment to reach every thread, and one that is still running would answer.
  const threads = `/proc/${child.pid}/task`;
  const isRunning = (id) => !/\) T /.test(readFileSync(`${threads}/${id}/stat`, 'utf8'));
  await expect.poll(() => readdirSync(threads).filter(isRunning)).toEqual([]);
  const request = api.createSnapshot().catch((error) => error);
  await new Promise((resolve) => setTimeout(resolve, 20));
  return { api, child, request };
}

test('a request fails when the compiler dies', async () => {
  const { child, request } = await startStuckCompiler();
  child.kill('SIGKILL');
  expect(await request).toBeInstanceOf(Error);
});

test('a compiler that does not answer is ended', async () => {
  const { api, child, request } = await startStuckCompiler();
  await Promise.all([once(child, 'exit'), endCompiler(api)]);
  expect(await request).toBeInstanceOf(Error);
});
