import { gateRefs, type RefsRequest, type RefsVerdict } from '@vibegate/debugger';
import { renderVerdict, type Verdict } from '@vibegate/validation-gate';
import { requireSandboxForToken } from '../forge/require-sandbox.ts';
import type { LoadedConfig } from '../config/load-config.ts';
import { withGateFlags } from '../night/apply-flags.ts';
import type { CapFlags } from '../night/flags.ts';
import { assertAgentIsSet, openAgent, type AgentFlags } from '../agent/open-agent.ts';
import type { EXIT_STATUS, Output } from '../cli/output.ts';
import { assertKnown } from '../cli/suggest.ts';
import { withBrowser } from '../night/with-browser.ts';
import type { PolicyFlags } from './policy-flags.ts';

export interface GateFlags
  extends AgentFlags, CapFlags, PolicyFlags, Omit<RefsRequest, 'prompts' | 'replacements' | 'policy'> {
  readonly prompt: readonly string[];
  readonly replacement?: readonly string[];
}

const ENDINGS: Readonly<Record<Verdict, keyof typeof EXIT_STATUS>> = {
  resolved: 'done',
  reproduced: 'done',
  unresolved: 'found',
  regressed: 'found',
  'not-reproduced': 'found',
  inconclusive: 'couldNotWork',
};

export async function gateCommand(loaded: LoadedConfig, flags: GateFlags, output: Output): Promise<void> {
  await using config = withBrowser(requireSandboxForToken(loaded));
  const settings = withGateFlags(config, flags);
  const { policy } = settings;
  const { prompt, watch = [], target } = flags;
  assertKnown(
    ['prompt', 'prompts'],
    [...prompt, ...watch],
    settings.prompts.map(({ id }) => id),
  );
  assertKnown(
    ['target', 'targets'],
    target === undefined ? [] : [target],
    settings.targets.map(({ name }) => name),
  );
  const agent = await openAgent(config, flags, output);
  assertAgentIsSet(agent);
  const request = { ...flags, prompts: flags.prompt, replacements: flags.replacement, policy };
  const result = await gateRefs(settings, request, { agent, log: output.log });
  output.result(result, formatVerdict(result, settings.runsFolder), ENDINGS[result.verdict]);
}

function formatVerdict(result: RefsVerdict, runsFolder: string): string {
  const [before, after] = [result.commits.before.slice(0, 12), result.commits.after.slice(0, 12)];
  const notes = [
    before === after ? `Nothing was changed: every trial ran on ${before}.` : `From ${before} to ${after}.`,
    before !== after &&
      result.verdict === 'reproduced' &&
      'Agents see no difference between them, so the change was not tried.',
    result.replayed && 'Replayed from recordings.',
    result.before.length > 0 && `The transcripts are in ${runsFolder}.`,
  ];
  return `${renderVerdict(result)}\n${notes.filter(Boolean).join(' ')}`;
}
