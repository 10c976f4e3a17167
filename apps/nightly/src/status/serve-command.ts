import { existsSync } from 'node:fs';
import { serveStatus } from '@vibegate/report';
import type { Output } from '../cli/output.ts';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Serves until it is told to stop, which is its normal ending. */
export async function serveCommand(folder: string, port: number | undefined, output: Output): Promise<void> {
  await using server = await serveStatus(folder, { port });
  const stopped = new Promise<void>((resolve) => {
    for (const signal of ENDING_SIGNALS) process.once(signal, () => resolve());
  });
  output.result(
    { url: server.url, port: server.port, folder },
    `Serving the runs in ${folder} at ${server.url}\nPress Ctrl-C to stop.`,
  );
  if (!existsSync(folder)) output.log('That folder does not exist yet. Runs appear as they begin.');
  await stopped;
}
