export interface ToolCall {
  readonly name: string;
  /** Text is for the Responses API's free-form tools. */
  readonly input: object | string;
}

interface Protocol {
  readonly path: RegExp;
  /** The events of one streamed answer: the call, or else the last words. */
  readonly reply: (call: ToolCall | undefined, turn: number, model: string) => object[];
}

/** What every answer uses. Cached tokens are part of the input, and reasoning of the output. Each API splits them its own way. */
export const TOKENS = { input: 1000, cached: 600, output: 50, reasoning: 20 };

const { input, cached, output, reasoning } = TOKENS;
const CACHE_WRITTEN = 100;
const LAST_WORDS = 'It is done.';

const anthropicMessages: Protocol = {
  path: /^\/v1\/messages(\?|$)/,
  reply: (call, turn, model) => [
    {
      type: 'message_start',
      message: {
        id: `msg_${turn}`,
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        usage: {
          input_tokens: input - cached - CACHE_WRITTEN,
          cache_read_input_tokens: cached,
          cache_creation_input_tokens: CACHE_WRITTEN,
          output_tokens: 1,
        },
      },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: call
        ? { type: 'tool_use', id: `toolu_${turn}`, name: call.name, input: {} }
        : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: call
        ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
        : { type: 'text_delta', text: LAST_WORDS },
    },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: call ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: output },
    },
    { type: 'message_stop' },
  ],
};

const openaiResponses: Protocol = {
  path: /^\/v1\/responses$/,
  reply: (call, turn) => [
    { type: 'response.created', response: { id: `resp_${turn}` } },
    {
      type: 'response.output_item.done',
      output_index: 0,
      item: call
        ? { type: 'custom_tool_call', call_id: `call_${turn}`, name: call.name, input: call.input }
        : {
            type: 'message',
            id: `msg_${turn}`,
            role: 'assistant',
            content: [{ type: 'output_text', text: LAST_WORDS }],
          },
    },
    {
      type: 'response.completed',
      response: {
        id: `resp_${turn}`,
        usage: {
          input_tokens: input,
          input_tokens_details: { cached_tokens: cached },
          output_tokens: output,
          output_tokens_details: { reasoning_tokens: reasoning },
          total_tokens: input + output,
        },
      },
    },
  ],
};

const openaiChat: Protocol = {
  path: /^\/v1\/chat\/completions$/,
  reply(call, turn, model) {
    const toolCall = call && {
      index: 0,
      id: `call_${turn}`,
      type: 'function',
      function: { name: call.name, arguments: JSON.stringify(call.input) },
    };
    const delta = toolCall ? { tool_calls: [toolCall] } : { content: LAST_WORDS };
    return [
      { id: `chat_${turn}`, model, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      {
        id: `chat_${turn}`,
        model,
        choices: [{ index: 0, delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }],
        usage: {
          prompt_tokens: input,
          prompt_tokens_details: { cached_tokens: cached },
          completion_tokens: output,
          completion_tokens_details: { reasoning_tokens: reasoning },
          total_tokens: input + output,
        },
      },
    ];
  },
};

const gemini: Protocol = {
  path: /:streamGenerateContent/,
  reply: (call) => [
    {
      candidates: [
        {
          content: {
            role: 'model',
            parts: [call ? { functionCall: { name: call.name, args: call.input } } : { text: LAST_WORDS }],
          },
          finishReason: 'STOP',
        },
      ],
      usageMetadata: {
        promptTokenCount: input,
        cachedContentTokenCount: cached,
        candidatesTokenCount: output - reasoning,
        thoughtsTokenCount: reasoning,
        totalTokenCount: input + output,
      },
    },
  ],
};

export const PROTOCOLS = [anthropicMessages, openaiResponses, openaiChat, gemini];

export type LastAnswer = 'cut' | 'blocked' | 'broken';

/** Gives a Gemini or OpenAI chat answer another ending than `stop`. */
export function spoil(events: object[], how: LastAnswer): object[] {
  if (how === 'broken') return events.slice(0, -1);
  const reasons =
    how === 'cut' ? { STOP: 'MAX_TOKENS', stop: 'length' } : { STOP: 'SAFETY', stop: 'content_filter' };
  return JSON.parse(
    JSON.stringify(events).replace(/(?<=")(STOP|stop)(?=")/, (word) => reasons[word as 'stop']),
  );
}
