import { z } from 'zod';
import type { Usage } from '../agent.ts';
import type { Ending, Parser, Reading } from './driver.ts';
import { figure, optional, sum } from './event-fields.ts';

const modelUsage = z.object({
  inputTokens: figure,
  cacheReadInputTokens: figure,
  cacheCreationInputTokens: figure,
  outputTokens: figure,
  costBasis: optional(z.string()),
});

const result = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.boolean(),
  result: optional(z.string()),
  errors: optional(z.array(z.string())),
  api_error_status: optional(z.number()),
  total_cost_usd: figure,
  modelUsage: optional(z.record(z.string(), modelUsage)),
});

const claudeEvent = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('system'),
    subtype: z.string(),
    model: optional(z.string()),
    error: optional(z.string()),
    error_status: optional(z.number()),
  }),
  z.object({ type: z.literal('assistant'), message: z.object({ content: z.array(z.unknown()) }) }),
  result,
]);

const shellCall = z.object({
  type: z.literal('tool_use'),
  name: z.literal('Bash'),
  input: z.object({ command: z.string() }),
});

const LIMITS = new Map([
  ['error_max_turns', 'it reached its limit on turns'],
  ['error_max_budget_usd', 'it reached its limit on cost'],
]);

export function parseClaude(): Parser {
  return { readEvent };
}

function readEvent(json: unknown): Reading | undefined {
  const event = claudeEvent.safeParse(json).data;
  switch (event?.type) {
    case 'system':
      if (event.subtype === 'init') return { model: event.model };
      if (event.subtype !== 'api_retry') return undefined;
      return {
        failedRequest: event.error_status
          ? `status ${event.error_status} (${event.error})`
          : 'connection failed',
      };
    case 'assistant':
      return {
        commands: event.message.content.flatMap(
          (block) => shellCall.safeParse(block).data?.input.command ?? [],
        ),
        ending: null,
      };
    case 'result':
      return { ending: readEnding(event), usage: readUsage(event) };
    default:
      return undefined;
  }
}

function readEnding(event: z.infer<typeof result>): Ending {
  const limit = LIMITS.get(event.subtype);
  if (limit !== undefined) return { outcome: 'limited', reason: limit };
  // A failed request has the subtype `success` too.
  if (event.subtype === 'success' && !event.is_error) return { outcome: 'completed' };
  const message = event.result || event.errors?.join(' ') || event.subtype;
  return { outcome: 'errored', message, status: event.api_error_status };
}

/** From `modelUsage`, since `usage` leaves out side requests and the one that broke the budget. */
function readUsage(event: z.infer<typeof result>): Usage | undefined {
  const models = Object.values(event.modelUsage ?? {});
  if (models.length === 0) return undefined;
  return {
    inputTokens: sum(
      models.flatMap((model) => [
        model.inputTokens,
        model.cacheReadInputTokens,
        model.cacheCreationInputTokens,
      ]),
    ),
    cachedInputTokens: sum(models.map((model) => model.cacheReadInputTokens)),
    outputTokens: sum(models.map((model) => model.outputTokens)),
    // For a model that it does not know, it guesses at another model's price.
    cost: models.some((model) => model.costBasis === 'unknown') ? null : event.total_cost_usd || null,
  };
}
