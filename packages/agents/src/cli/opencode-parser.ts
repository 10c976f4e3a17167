import { z } from 'zod';
import type { Usage } from '../agent.ts';
import type { Ending, Parser, Reading } from './driver.ts';
import { figure, optional, sum } from './event-fields.ts';

const step = z.object({
  reason: z.string(),
  cost: figure,
  tokens: optional(
    z.object({
      input: figure,
      output: figure,
      reasoning: figure,
      cache: z.object({ read: figure, write: figure }),
    }),
  ),
});

const opencodeEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('step_start') }),
  z.object({ type: z.literal('step_finish'), part: step }),
  z.object({
    type: z.literal('tool_use'),
    part: z.object({
      tool: z.string(),
      state: optional(z.object({ input: z.object({ command: z.string() }) })),
    }),
  }),
  z.object({
    type: z.literal('error'),
    error: z.object({
      name: z.string(),
      data: optional(z.object({ message: optional(z.string()), statusCode: optional(z.number()) })),
    }),
  }),
]);

const FAILED_REQUEST = /message="stream error".* error\.error="(?:\w+Error: )?((?:[^"\\]|\\.)*)"/;
const MAX_FAILED_REQUESTS = 3;

export function parseOpencode(): Parser {
  const steps: z.infer<typeof step>[] = [];
  let failedRequests = 0;
  let brokenReplies = 0;
  let hasCalledTool = false;
  return {
    readEvent(json) {
      const event = opencodeEvent.safeParse(json).data;
      switch (event?.type) {
        case 'step_start':
          hasCalledTool = false;
          return { ending: null };
        case 'tool_use': {
          hasCalledTool = true;
          const { tool, state } = event.part;
          return tool === 'bash' && state ? { commands: [state.input.command] } : undefined;
        }
        case 'step_finish': {
          failedRequests = 0;
          steps.push(event.part);
          const usage = addUp(steps);
          // Some endpoints say `stop` after a tool call too, and opencode goes on.
          const ending = hasCalledTool ? undefined : readEnding(event.part.reason);
          const isBroken = !hasCalledTool && event.part.reason === 'unknown';
          brokenReplies = isBroken ? brokenReplies + 1 : 0;
          // It asks again at once and without end, and each request is paid for.
          return isBroken
            ? { ...afterFailure(brokenReplies, 'the reply broke off before its end'), usage }
            : { ending, usage };
        }
        case 'error': {
          const { name, data } = event.error;
          return { ending: { outcome: 'errored', message: data?.message ?? name, status: data?.statusCode } };
        }
        default:
          return undefined;
      }
    },
    readErrorLine(line) {
      const message = FAILED_REQUEST.exec(line)?.[1];
      if (message === undefined) return undefined;
      failedRequests += 1;
      // It retries only rate limits and outages, with ever longer pauses and no setting to shorten them.
      return afterFailure(failedRequests, message);
    },
  };
}

function afterFailure(failures: number, message: string): Reading {
  if (failures < MAX_FAILED_REQUESTS) return { failedRequest: message };
  return { ending: { outcome: 'errored', message, isStillRetrying: true } };
}

/** It has no final event: it is done when the model stops without calling a tool. */
function readEnding(reason: string): Ending | undefined {
  if (reason === 'stop') return { outcome: 'completed' };
  if (reason === 'length') return { outcome: 'limited', reason: 'the model reached its limit on output' };
  return undefined;
}

/** Its `input` leaves out cached tokens and its `output` reasoning. What it does not know, it gives as 0. */
function addUp(steps: readonly z.infer<typeof step>[]): Usage | undefined {
  const total = (
    pick: (tokens: NonNullable<z.infer<typeof step>['tokens']>) => (number | null)[],
  ): number | null => sum(steps.flatMap(({ tokens }) => (tokens ? pick(tokens) : [null])));
  const inputTokens = total(({ input, cache }) => [input, cache.read, cache.write]);
  if (inputTokens === 0) return undefined;
  return {
    inputTokens,
    cachedInputTokens: total(({ cache }) => [cache.read]),
    outputTokens: total(({ output, reasoning }) => [output, reasoning]),
    cost: sum(steps.map(({ cost }) => cost)) || null,
  };
}
