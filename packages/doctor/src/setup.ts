import type { Agent } from '@vibegate/agents';
import type { DebuggerSettings } from '@vibegate/debugger';
import type { Forge } from '@vibegate/github-io';
import type { TuneOptions } from '@vibegate/init-prompt-eval';
import type { SandboxSettings } from '@vibegate/runs';

/** What there is to check. The parts of a config that could not be read are left out. */
export interface Setup {
  readonly config: { readonly file: string; readonly workFolder: string } | { readonly problem: string };
  readonly night?: NightSetup;
  /** Throws when the config's `tune` lacks something that a flag could still give. */
  readonly loadTuning?: () => Promise<TuneOptions>;
  readonly repro?: { readonly repository: string; readonly branch: string };
  readonly hasRegress?: boolean;
  /** Throws what a night would. Left out when no agent is named. */
  readonly openAgent?: () => Promise<Agent>;
  /** Throws when the config's mode is not allowed here. */
  readonly chooseSandbox?: () => SandboxSettings | undefined;
  readonly forge?: ForgeSetup;
}

export interface NightSetup {
  /** Its prompts are empty when they could not be read. */
  readonly settings: DebuggerSettings;
  /** As YYYY-MM-DD. */
  readonly date: string;
  readonly promptsProblem?: string;
  readonly promptWarnings?: readonly string[];
}

export interface ForgeSetup {
  /** `owner/name`, or a local forge's folder. */
  readonly name: string;
  /** Left out for a local forge. */
  readonly hasToken?: boolean;
  /** Whether to check for a night that writes. Otherwise the forge is only read. */
  readonly checksWrites?: boolean;
  open(options: { readonly write: boolean }): Promise<Forge>;
}
