import type { AgentResult } from './agent.ts';

/** Puts every text of a result through `clean`. */
export function cleanResult(result: AgentResult, clean: (text: string) => string): AgentResult {
  const { reason, transcript, commands, model, version, outage } = result;
  return {
    ...result,
    reason: reason && clean(reason),
    transcript: clean(transcript),
    ...(commands && { commands: commands.map((command) => clean(command)) }),
    ...(model && { model: clean(model) }),
    ...(version && { version: clean(version) }),
    ...(outage && { outage: clean(outage) }),
  };
}
