import type { Agent, AgentRequest, AgentResult } from './agent.ts';

/** Runs an agent so that `onTranscript` gets the whole transcript, whether the agent streams all, some or none of it. */
export async function runStreaming(
  agent: Agent,
  request: AgentRequest,
  onTranscript: (text: string) => void,
): Promise<AgentResult> {
  let streamed = '';
  const result = await agent.run({
    ...request,
    onTranscript(text) {
      streamed += text;
      onTranscript(text);
    },
  });
  const { transcript } = result;
  if (streamed.includes(transcript)) return result;
  onTranscript(transcript.startsWith(streamed) ? transcript.slice(streamed.length) : `\n${transcript}`);
  return result;
}
