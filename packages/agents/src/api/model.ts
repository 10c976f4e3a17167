import { generateText, type FinishReason, type LanguageModel, type ModelMessage } from 'ai';
import type { Usage } from '../agent.ts';
import type { Endpoint } from './endpoint.ts';
import { readUsage } from './reported-usage.ts';
import { TOOLS } from './tools.ts';

export type Model = (
  system: string,
  messages: readonly ModelMessage[],
  signal: AbortSignal,
  withoutTools?: boolean,
) => Promise<Reply>;

export interface Reply {
  readonly text: string;
  readonly calls: readonly {
    readonly toolCallId: string;
    readonly toolName: string;
    readonly input: unknown;
  }[];
  /** The reply as it goes back into the conversation. */
  readonly messages: readonly ModelMessage[];
  readonly finishReason: FinishReason;
  readonly usage: Usage;
  readonly model: string;
}

/** Anthropic's protocol needs a figure, and the SDK's own for a model that it does not know is too low for a page of code. */
const ANTHROPIC_OUTPUT_TOKENS = 16_384;
const CACHE_UP_TO_HERE = { anthropic: { cacheControl: { type: 'ephemeral' } } };

/** One call gives one reply. It is not streamed, because LiteLLM states a cost only for a whole reply. */
export async function connectModel(endpoint: Endpoint): Promise<Model> {
  // The SDK would print its warnings, some of them on stdout, where --json promises one value.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;
  const model = await loadProvider(endpoint);
  const isAnthropic = endpoint.protocol === 'anthropic';
  const tools = Object.fromEntries(
    Object.entries(TOOLS).map(([name, { description, inputSchema }]) => [name, { description, inputSchema }]),
  );

  return async (system, messages, abortSignal, withoutTools) => {
    const { text, toolCalls, finishReason, response } = await generateText({
      model,
      system,
      messages: messages.map((message, index) =>
        isAnthropic && index === messages.length - 1
          ? { ...message, providerOptions: CACHE_UP_TO_HERE }
          : message,
      ),
      tools: withoutTools ? undefined : tools,
      maxOutputTokens: isAnthropic ? ANTHROPIC_OUTPUT_TOKENS : undefined,
      maxRetries: 0,
      abortSignal,
    });
    return {
      text,
      calls: toolCalls,
      // The SDK answers a malformed call by itself, but the loop answers every call.
      messages: response.messages.filter(({ role }) => role === 'assistant'),
      finishReason,
      usage: readUsage(endpoint.protocol, response),
      model: response.modelId,
    };
  };
}

async function loadProvider({
  protocol,
  model,
  baseUrl,
  apiKey,
  authToken,
}: Endpoint): Promise<LanguageModel> {
  const settings = { baseURL: baseUrl, apiKey, fetch: fetchWithoutRedirects };
  if (protocol === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return createAnthropic({ ...settings, authToken })(model);
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({ ...settings, name: 'openai' })(model);
}

/** A redirect would carry `x-api-key` to a host that the user did not name. */
const fetchWithoutRedirects: typeof fetch = (input, init) => fetch(input, { ...init, redirect: 'manual' });
