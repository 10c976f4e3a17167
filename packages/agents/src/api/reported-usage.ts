import { z } from 'zod';
import type { Usage } from '../agent.ts';
import type { Endpoint } from './endpoint.ts';

const tokens = z.int().nonnegative().nullable().catch(null);
const dollars = z.number().nonnegative().nullable().catch(null);

const body = z.object({
  usage: z.object({
    input_tokens: tokens,
    cache_creation_input_tokens: tokens,
    cache_read_input_tokens: tokens,
    output_tokens: tokens,
    prompt_tokens: tokens,
    prompt_tokens_details: z.object({ cached_tokens: tokens }).nullable().catch(null),
    completion_tokens: tokens,
    cost: dollars,
  }),
});

/** Read from the response itself, because the SDK puts 0 for a figure that the endpoint left out. */
export function readUsage(
  protocol: Endpoint['protocol'],
  response: { readonly headers?: Readonly<Record<string, string>>; readonly body?: unknown },
): Usage {
  const { usage } = body.safeParse(response.body).data ?? body.parse({ usage: {} });
  const header = response.headers?.['x-litellm-response-cost'];
  const cost = (header ? dollars.parse(Number(header)) : null) ?? usage.cost;
  if (protocol === 'openai') {
    const cachedInputTokens = usage.prompt_tokens_details?.cached_tokens ?? null;
    return {
      inputTokens: usage.prompt_tokens,
      cachedInputTokens,
      outputTokens: usage.completion_tokens,
      cost,
    };
  }
  const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
  return {
    inputTokens: usage.input_tokens === null ? null : usage.input_tokens + cached,
    cachedInputTokens: usage.cache_read_input_tokens,
    outputTokens: usage.output_tokens,
    cost,
  };
}
