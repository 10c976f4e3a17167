import type { Agent } from '../agent.ts';
import type { RetryOptions } from '../retry-delays.ts';
import { redactSecrets } from '../secrets.ts';
import { findEndpoint, type EndpointOptions } from './endpoint.ts';
import { GUIDE_FILE } from './system-prompt.ts';

/** Our own tool loop, for `anthropic/MODEL` or `openai/MODEL`. It retries a model call by itself. */
export async function apiAgent(argument: string, options: EndpointOptions & RetryOptions): Promise<Agent> {
  const endpoint = findEndpoint(argument, options);
  // The AI SDK is slow to load, and no other driver needs it.
  const [{ connectModel }, { runLoop }] = await Promise.all([import('./model.ts'), import('./loop.ts')]);
  const model = await connectModel(endpoint);
  const secrets = [endpoint.apiKey, endpoint.authToken].filter((secret) => secret !== undefined);
  const log = (line: string): void => options.log?.(redactSecrets(line, secrets));

  return {
    name: `api (${argument})`,
    isReplay: false,
    guideFile: GUIDE_FILE,
    ...(endpoint.isVendor && { reportsCost: false }),
    secrets,
    found: { signIn: endpoint.keyVariable ? [endpoint.keyVariable] : [] },
    run: (request) => runLoop(model, request, { retryDelaysMs: options.retryDelaysMs, log }),
  };
}
