import type { ChildProcess } from 'node:child_process';
import type { API } from 'typescript/async';

interface Client {
  readonly process?: ChildProcess;
  close(): Promise<void>;
}

/** The API leaves its requests unanswered when its process dies, until the connection is closed. */
export function failWhenCompilerDies(api: API): void {
  const client = clientOf(api);
  client.process?.once('exit', () => void client.close());
}

/** `api.close()` first waits for answers, and a compiler that spins gives none and outlives it. */
export async function endCompiler(api: API): Promise<void> {
  const client = clientOf(api);
  const { process: child } = client;
  await client.close();
  child?.kill('SIGKILL');
}

// The API has no public way to its process. A test fails if this one stops working.
export function clientOf(api: API): Client {
  return Reflect.get(api, 'client') as Client;
}
