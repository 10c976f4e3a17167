import { pathToFileURL } from 'node:url';
import type { CommandResult, Run, Service, Tree } from '@vibegate/runs';
import type { Claim } from '../claim.ts';
import { endingWithUs, setUpProject, startProject, withProjectRun } from '../project.ts';
import type { Context, Source } from '../settings.ts';
import { matchesRequest, nothing, observeCommand, observeReply, type Reading } from './observe.ts';
import { hollowProject, watchProject } from './project-files.ts';
import { writeScripts, type Variation } from './read-variations.ts';
import { withRecordingProxy, type Exchange } from './recording-proxy.ts';

export interface ScriptContext extends Context {
  readonly claim: Claim;
  readonly files: Tree;
}

export type ScriptRun = Reading & {
  /** The run's id. */
  readonly run: string;
  readonly output: string;
  readonly exchanges?: readonly Exchange[];
  /** The index of the exchange that was judged, or -1. */
  readonly judged?: number;
  /** False when it never made the claim's request. */
  readonly isOnClaim?: boolean;
  /** A path in the project that it changed. */
  readonly changed?: string;
};

/** One run of a script against a fresh clone, and a fresh service if the project has one. */
export function runScript(context: ScriptContext, variation: Variation, source: Source): Promise<ScriptRun> {
  return withProjectRun(context, 'repro-script', async (run) => {
    await setUpProject(context, run, source);
    const service = await startProject(context, run);
    await run.enter('grading');
    if (service) return runAgainstService(context, variation, run, service);

    await writeScripts(context.files, run.workspace);
    const findChange = watchProject(run.workspace);
    const result = await execute(context, variation, run);
    const changed = findChange();
    const reading =
      changed === undefined
        ? observeCommand(variation, result)
        : nothing(`it changed ${changed} in the project`);
    return { ...reading, run: run.id, output: result.output, changed };
  });
}

/** The same script where the project is `missing`, or is `hollow`: every file is there, and empty. */
export function runControl(
  context: ScriptContext,
  variation: Variation,
  absence: 'missing' | 'hollow',
): Promise<Reading> {
  return withProjectRun(context, 'repro-control', async (run) => {
    if (absence === 'hollow') {
      await setUpProject(context, run, context.source);
      hollowProject(run.workspace);
    }
    await run.enter('grading');
    await writeScripts(context.files, run.workspace);
    return observeCommand(variation, await execute(context, variation, run));
  });
}

/** The script has a run of its own, with none of the service's files. */
async function runAgainstService(
  context: ScriptContext,
  variation: Variation,
  run: Run,
  service: Service,
): Promise<ScriptRun> {
  const { result, exchanges } = await withRecordingProxy(service.url, await run.reservePort(), (url) =>
    withProjectRun(context, 'repro-client', async (client) => {
      await client.enter('grading');
      await writeScripts(context.files, client.workspace);
      return execute(context, variation, client, { SERVICE_URL: url });
    }),
  );
  const { request: pattern } = context.claim;
  const claimed = exchanges.findLastIndex(
    ({ request }) => pattern === null || matchesRequest(pattern, request),
  );
  const judged = claimed === -1 ? exchanges.length - 1 : claimed;
  const reading =
    result.outcome === 'limited'
      ? nothing(result.reason ?? 'it hit a limit')
      : observeReply(variation, exchanges[judged]);
  return { ...reading, run: run.id, output: result.output, exchanges, judged, isOnClaim: claimed !== -1 };
}

async function execute(
  { settings }: Context,
  { command }: Variation,
  run: Run,
  env: Record<string, string> = {},
): Promise<CommandResult> {
  const result = await run.exec(endingWithUs(run, command), { timeoutMs: settings.scriptTimeoutMs, env });
  // Each run has another folder, and their outputs must be comparable.
  const output = result.output
    .replaceAll(pathToFileURL(run.workspace).href, '.')
    .replaceAll(run.workspace, '.');
  return { ...result, output };
}
