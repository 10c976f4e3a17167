import type { SandboxSettings } from '@vibegate/runs';
import type { LoadedConfig } from '../config/load-config.ts';
import { withheldTokens } from './forge-token.ts';

/**
 * In Actions nobody watches, and an unconfined agent could read the job's token from Vibegate's process or the
 * runner's. So a job that was given the token may not fall back to running without the sandbox.
 */
export function sandboxForToken(
  github: LoadedConfig['github'],
  sandbox: SandboxSettings | undefined,
): SandboxSettings | undefined {
  const holdsToken = Object.values(withheldTokens()).some(Boolean);
  if (!github || !holdsToken || process.env['GITHUB_ACTIONS'] !== 'true') return sandbox;
  if (sandbox?.mode === 'off') {
    throw new Error(
      'The config turns the sandbox off, but in Actions only the sandbox keeps the token from agents. Remove sandbox.mode.',
    );
  }
  return { ...sandbox, mode: 'required' };
}

export function requireSandboxForToken(config: LoadedConfig): LoadedConfig {
  const { github, settings } = config;
  const sandbox = sandboxForToken(github, settings.sandbox);
  return sandbox === settings.sandbox ? config : { ...config, settings: { ...settings, sandbox } };
}
