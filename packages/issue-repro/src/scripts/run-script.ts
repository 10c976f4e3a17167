import { pathToFileURL } from 'node:url';
import type { CommandResult, Run, Service } from '@vibegate/runs';
import type { Tree } from '@vibegate/runs/internal';
import { isAboutSilence, type Claim } from '../claim.ts';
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
  /** True when some reply to the claim's request had the actual value, even one that was not judged. */
  readonly hasActual?: boolean;
  readonly serviceOutput?: string;
  /** True when it ended well without one request, so that no service could have changed what it did. */
  readonly ignoredService?: boolean;
  /** A path in the project that it changed. */
  readonly changed?: string;
};

const LAST_REPLY_MS = 2000;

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
  const hangMs = context.settings.scriptTimeoutMs;
  const lastReplyMs = isAboutSilence(variation) ? hangMs : LAST_REPLY_MS;
  const proxy = { serviceUrl: service.url, port: await run.reservePort(), hangMs, lastReplyMs };
  const { result, exchanges } = await withRecordingProxy(proxy, (url) =>
    withProjectRun(context, 'repro-client', async (client) => {
      await client.enter('grading');
      await writeScripts(context.files, client.workspace);
      return execute(context, variation, client, { SERVICE_URL: url });
    }),
  );
  const { request: pattern } = context.claim;
  const claimed = exchanges.filter(({ request }) => pattern === null || matchesRequest(pattern, request));
  const wrong = claimed.find((exchange) => observeReply(variation, exchange).shows === 'actual');
  const judged = (variation.anyReply ? wrong : undefined) ?? claimed.at(-1) ?? exchanges.at(-1);
  let reading = observeReply(variation, judged);
  // A script that was cut short may not have reached its last request, unless this is the one that held it up.
  if (result.outcome === 'limited' && judged?.ending !== 'hung') reading = nothing(String(result.reason));
  if (exchanges[0]?.ending === 'refused') reading = nothing('the service ended before the first request');
  return {
    ...reading,
    run: run.id,
    output: result.output,
    exchanges,
    judged: judged ? exchanges.indexOf(judged) : -1,
    isOnClaim: claimed.length > 0,
    hasActual: wrong !== undefined && pattern !== null,
    serviceOutput: withoutFolder((await service.stop()).output, run),
    ignoredService: exchanges.length === 0 && result.outcome === 'completed',
  };
}

async function execute(
  { settings }: Context,
  { command }: Variation,
  run: Run,
  env: Record<string, string> = {},
): Promise<CommandResult> {
  const result = await run.exec(endingWithUs(run, command), { timeoutMs: settings.scriptTimeoutMs, env });
  return { ...result, output: withoutFolder(result.output, run) };
}

/** Each run has another folder, and their outputs must be comparable. */
function withoutFolder(output: string, { workspace }: Run): string {
  return output.replaceAll(pathToFileURL(workspace).href, '.').replaceAll(workspace, '.');
}
