import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Run } from '@vibegate/runs';
import type { Agent, AgentRequest, AgentResult, Usage } from './agent.ts';
import { readUntrustedFile } from './read-untrusted-file.ts';
import { describeGivingUp, describeRetry, retryDelays, type RetryOptions } from './retry-delays.ts';
import { runStreaming } from './run-streaming.ts';
import { redactSecrets } from './secrets.ts';
import { takeSnapshot } from './snapshot.ts';
import { addUsage } from './usage.ts';
import { wrapAgent } from './wrap-agent.ts';

/** Starts the agent afresh after a rate limit or an outage, a few times, and then calls the trial `errored`. */
export function withRetries(agent: Agent, options: RetryOptions): Agent {
  if (agent.isReplay) return agent;
  return wrapAgent(agent, (request) => runWithRetries(agent, request, options));
}

async function runWithRetries(
  agent: Agent,
  request: AgentRequest,
  { retryDelaysMs, log }: RetryOptions,
): Promise<AgentResult> {
  const { run, maxCost } = request;
  const delays = retryDelays(retryDelaysMs);
  using start = takeSnapshot(delays.length === 0 ? [] : listState(run));
  let transcript = '';
  const say = (text: string): void => {
    transcript += text;
    request.onTranscript?.(text);
  };
  let usage: Usage | null = null;
  let costLeft = maxCost;

  for (let retries = 0; ; retries++) {
    const last = await runStreaming(agent, { ...request, maxCost: costLeft }, say);
    usage = addUsage(usage, last.usage);
    const result: AgentResult = retries === 0 ? last : { ...last, usage, transcript };
    const { outage } = last;
    if (outage === undefined || last.outcome === 'completed') return result;

    const delay = delays[retries];
    if (delay === undefined) {
      // An endpoint's own words, such as "Slow down", need the driver's account of them.
      const problem = last.reason?.includes(outage) ? last.reason : outage;
      return { ...result, outcome: 'errored', reason: describeGivingUp(problem, retries) };
    }
    costLeft = maxCost === undefined ? undefined : maxCost - (usage?.cost ?? 0);
    if (costLeft !== undefined && costLeft <= 0) {
      return { ...result, outcome: 'limited', reason: `${outage}, and no money was left for a retry` };
    }
    const notice = describeRetry(outage, retries + 1, delays.length, delay);
    log?.(`  ${run.id}  ${redactSecrets(notice, agent.secrets)}`);
    say(`\n[${notice}]\n`);
    await sleep(delay);
    start.restore();
  }
}

/** Where a try leaves traces that the next one must not find, or be credited with. */
function listState({ workspace, home, scratch }: Run): string[] {
  return [workspace, home, join(scratch, 'lookups.jsonl'), ...findWorktreeData(workspace)];
}

/** A git worktree keeps its HEAD and index outside its folder. */
function findWorktreeData(workspace: string): string[] {
  const pointer = readUntrustedFile(join(workspace, '.git'), 4096)?.toString() ?? '';
  const folder = /^gitdir: (.+)/.exec(pointer)?.[1];
  if (folder === undefined || !existsSync(resolve(workspace, folder, 'commondir'))) return [];
  return [resolve(workspace, folder)];
}
