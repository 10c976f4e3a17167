import { openLocalForge, type Forge } from '@vibegate/github-io';
import type { LoadedConfig } from './load-config.ts';

export async function openForge(config: LoadedConfig): Promise<Forge> {
  return openLocalForge(config.forgeFolder);
}

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
