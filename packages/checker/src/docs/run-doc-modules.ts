import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';

export type LoadedModule = { readonly docs: unknown } | { readonly failure: string };

const TIMEOUT_MS = 30_000;
const LOADER = `
const { parentPort, workerData } = require('node:worker_threads');
(async () => {
  for (const url of workerData) {
    try {
      const module = await import(url);
      parentPort.postMessage({ docs: JSON.parse(JSON.stringify(module.docs ?? module.default ?? null)) });
    } catch (error) {
      parentPort.postMessage({ failure: String(error?.message ?? error) });
    }
  }
})();`;

/** Runs doc files in a thread of their own, where none can print into the result, end the process or keep it alive. */
export async function runDocModules(files: readonly string[]): Promise<Map<string, LoadedModule>> {
  const loaded: LoadedModule[] = [];
  while (loaded.length < files.length) loaded.push(...(await runUntilOneEndsIt(files.slice(loaded.length))));
  return new Map(files.flatMap((file, index) => (loaded[index] ? [[file, loaded[index]]] : [])));
}

async function runUntilOneEndsIt(files: readonly string[]): Promise<LoadedModule[]> {
  const workerData = files.map((file) => pathToFileURL(file).href);
  const worker = new Worker(LOADER, { eval: true, workerData, execArgv: [], stdout: true, stderr: true });
  const loaded: LoadedModule[] = [];
  let timer: NodeJS.Timeout | undefined;
  const failure = await new Promise<string | null>((end) => {
    timer = setTimeout(end, TIMEOUT_MS, `it ran for more than ${TIMEOUT_MS / 1000} s`);
    worker.on('message', (module: LoadedModule) => {
      timer?.refresh();
      if (loaded.push(module) === files.length) end(null);
    });
    worker.on('error', (error: Error) => end(error.message));
    worker.on('exit', () => end('it ended before it had loaded'));
  });
  clearTimeout(timer);
  const finished = [...loaded];
  await worker.terminate();
  return failure === null ? finished : [...finished, { failure }];
}
