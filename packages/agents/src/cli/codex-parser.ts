import { z } from 'zod';
import type { Parser } from './driver.ts';
import { figure, optional } from './event-fields.ts';

const codexEvent = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['item.started', 'item.completed']),
    item: z.object({ id: z.string(), type: z.literal('command_execution'), command: z.string() }),
  }),
  z.object({ type: z.literal('error'), message: z.string() }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
  z.object({
    type: z.literal('turn.completed'),
    usage: optional(z.object({ input_tokens: figure, cached_input_tokens: figure, output_tokens: figure })),
  }),
]);

const SHELL_CALL = /^\S*\b(?:ba|z)?sh -l?c (.*)$/s;
const QUOTED_PART = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\]+)/gsy;

export function parseCodex(): Parser {
  const started = new Set<string>();
  return {
    readEvent(json) {
      const event = codexEvent.safeParse(json).data;
      switch (event?.type) {
        case 'item.started':
        case 'item.completed':
          if (started.has(event.item.id)) return undefined;
          started.add(event.item.id);
          return { commands: [withoutShell(event.item.command)] };
        case 'error':
          return event.message.startsWith('Reconnecting') ? { failedRequest: event.message } : undefined;
        case 'turn.failed':
          return { ending: { outcome: 'errored', message: event.error.message } };
        case 'turn.completed': {
          const { usage } = event;
          // Its totals include cached and reasoning tokens, and are 0 when the endpoint gave none.
          if (!usage?.input_tokens) return { ending: { outcome: 'completed' } };
          return {
            ending: { outcome: 'completed' },
            usage: {
              inputTokens: usage.input_tokens,
              cachedInputTokens: usage.cached_input_tokens,
              outputTokens: usage.output_tokens,
              cost: null,
            },
          };
        }
        default:
          return undefined;
      }
    },
  };
}

/** It reports `bash -c 'ls src'` where the other programs report `ls src`. */
function withoutShell(command: string): string {
  const word = SHELL_CALL.exec(command)?.[1];
  if (word === undefined) return command;
  const parts = [...word.matchAll(QUOTED_PART)];
  if (parts.map(([part]) => part).join('') !== word) return command;
  return parts
    .map(
      ([, single, double, escaped, bare]) =>
        single ?? double?.replaceAll(/\\([$`"\\])/g, '$1') ?? escaped ?? bare,
    )
    .join('');
}
