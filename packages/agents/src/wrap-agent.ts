import type { Agent } from './agent.ts';

/** The same agent in every other respect. Its members are named, since a spread would miss those of a class. */
export function wrapAgent(agent: Agent, run: Agent['run']): Agent {
  const { name, isReplay, fingerprint, guideFile, reportsCost, secrets, found } = agent;
  return { name, isReplay, fingerprint, guideFile, reportsCost, secrets, found, run };
}
