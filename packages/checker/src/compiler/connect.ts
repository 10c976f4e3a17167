import childProcess, { type ChildProcess, type SpawnOptions } from 'node:child_process';
import { API } from 'typescript/async';

export interface Connection {
  readonly api: API;
  readonly child: ChildProcess;
  /** Rejects the requests that have no answer. */
  close(): Promise<void>;
}

interface Client {
  readonly process?: ChildProcess;
  connect(): Promise<void>;
  connectViaSpawn(options: unknown): Promise<void>;
  close(): Promise<void>;
}

/**
 * The one place that reaches into the API's private client. There is no public way to its process, `api.close()` waits
 * for answers that a spinning compiler never gives, and a crash would print pages of Go's stack on the user's terminal.
 */
export async function connect(cwd: string): Promise<Connection> {
  const api = new API({ cwd });
  const client = Reflect.get(api, 'client') as Client;
  const { connectViaSpawn } = client;
  client.connectViaSpawn = (options) => withPipedStderr(() => connectViaSpawn.call(client, options));
  await client.connect();
  if (!client.process) throw new Error('The compiler started, but its process was not found.');
  return { api, child: client.process, close: () => client.close() };
}

/** `start` spawns before it first waits, so no other code meets the stand-in. */
function withPipedStderr<Result>(start: () => Result): Result {
  const { spawn } = childProcess;
  Reflect.set(childProcess, 'spawn', (program: string, args: string[], options: SpawnOptions) =>
    spawn(program, args, { ...options, stdio: 'pipe' }),
  );
  try {
    return start();
  } finally {
    childProcess.spawn = spawn;
  }
}
