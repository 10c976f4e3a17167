import type { AgentResult } from '@vibegate/agents';
import { runAgent } from '@vibegate/agents/internal';
import type { Run } from '@vibegate/runs';
import type { Context } from './settings.ts';

interface Question {
  readonly role: 'analyst' | 'reproducer' | 'fixer';
  readonly task: string;
  readonly withoutTools?: boolean;
}

export async function askAgent(
  { agent, settings, hashes, spent }: Context,
  run: Run,
  { role, ...question }: Question,
): Promise<AgentResult> {
  const maxCost = settings.maxCost === undefined ? undefined : settings.maxCost - spent.cost;
  if (maxCost !== undefined && maxCost <= 0) {
    return { outcome: 'limited', reason: 'the cap on cost was reached', transcript: '' };
  }
  const key = {
    role,
    phase: 'repro',
    attempt: 1,
    target: hashes.tree,
    prompt: hashes.issue,
    persona: 'naive',
    repetition: 1,
    docsHash: 'none',
  };
  const result = await runAgent(agent, { ...question, key, run, maxCost, timeoutMs: settings.timeoutMs });
  spent.cost += result.usage?.cost ?? 0;
  return result;
}
