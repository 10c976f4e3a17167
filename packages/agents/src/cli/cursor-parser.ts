import { z } from 'zod';
import type { Usage } from '../agent.ts';
import type { Parser, Reading } from './driver.ts';
import { figure, optional } from './event-fields.ts';

const usage = z.object({
  inputTokens: figure,
  outputTokens: figure,
  cacheReadTokens: figure,
  cacheWriteTokens: figure,
});

const cursorEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('system'), subtype: z.literal('init'), model: z.string() }),
  z.object({
    type: z.literal('tool_call'),
    subtype: z.literal('started'),
    tool_call: z.object({ shellToolCall: z.object({ args: z.object({ command: z.string() }) }) }),
  }),
  z.object({
    type: z.literal('result'),
    subtype: z.string(),
    is_error: z.boolean(),
    result: optional(z.string()),
    usage: optional(usage),
  }),
]);

/** Most failures give no event, only a message on stderr. */
export function parseCursor(): Parser {
  return { readEvent };
}

function readEvent(json: unknown): Reading | undefined {
  const event = cursorEvent.safeParse(json).data;
  switch (event?.type) {
    case 'system':
      return { model: event.model };
    case 'tool_call':
      return { commands: [event.tool_call.shellToolCall.args.command] };
    case 'result':
      return {
        ending:
          event.subtype === 'success' && !event.is_error
            ? { outcome: 'completed' }
            : { outcome: 'errored', message: event.result || event.subtype },
        usage: event.usage && readUsage(event.usage),
      };
    default:
      return undefined;
  }
}

function readUsage({
  inputTokens,
  outputTokens,
  cacheReadTokens,
  cacheWriteTokens,
}: z.infer<typeof usage>): Usage {
  return {
    // Accounts differ on whether its count includes cached tokens, so it is known only when there are none.
    inputTokens: cacheReadTokens || cacheWriteTokens ? null : inputTokens,
    cachedInputTokens: cacheReadTokens,
    outputTokens,
    cost: null,
  };
}
