import { join } from 'node:path';
import { findToken, openGitHubForge, openLocalForge, type Forge } from '@vibegate/github-io';
import { withheldTokens } from './forge-token.ts';
import type { ForgePlace, GitHubSettings } from './locate-forge.ts';
import { locateServer } from './locate-server.ts';
import { createOutput } from '../cli/output.ts';

export interface ForgeOptions {
  /** A local forge is written without it. */
  readonly write?: boolean;
  readonly log?: (line: string) => void;
  /** The agent's, to redact from whatever is sent. */
  readonly secrets?: readonly string[];
  /** Which step's previewed writes are seen, and added to. Nothing is ever kept under `none`. */
  readonly preview?: 'run' | 'debug' | 'none';
}

export async function openForge(
  config: ForgePlace,
  { write = false, log = createOutput({}).log, secrets = [], preview = 'run' }: ForgeOptions = {},
): Promise<Forge> {
  if (!config.github) return openLocalForge(config.forgeFolder);
  const { host: _, ...server } = locateServer(config.github, process.env);
  return openGitHubForge({
    ...config.github,
    ...server,
    token: await findForgeToken(config.github),
    secrets: [...secrets, ...Object.values(withheldTokens())],
    previewFolder: join(config.previewFolder, preview),
    write,
    log,
  });
}

export function findForgeToken(github: GitHubSettings): Promise<string | undefined> {
  return findToken({ ...process.env, ...withheldTokens() }, locateServer(github, process.env).host);
}
