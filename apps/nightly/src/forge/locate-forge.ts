import { join, resolve } from 'node:path';
import type { GitHubOptions } from '@vibegate/github-io';
import type { ParsedConfig } from '../config/config-schema.ts';

export type GitHubSettings = Pick<
  GitHubOptions,
  'repository' | 'baseUrl' | 'gitUrl' | 'trustedAuthors' | 'ledgerFile'
>;

export interface ForgePlace {
  /** Undefined when the forge is the local one, in `forgeFolder`. */
  readonly github: GitHubSettings | undefined;
  readonly forgeFolder: string;
  readonly previewFolder: string;
}

/** `folder` is the config file's, where its relative paths start. */
export function locateForge(
  { forge = {}, workFolder }: Pick<ParsedConfig, 'forge' | 'workFolder'>,
  folder: string,
): ForgePlace {
  const { github: repository, local, baseUrl, gitUrl, trustedAuthors } = forge;
  return {
    github: repository === undefined ? undefined : { repository, baseUrl, gitUrl, trustedAuthors },
    forgeFolder: resolve(folder, local ?? join(workFolder, 'forge')),
    previewFolder: resolve(folder, workFolder, 'preview'),
  };
}
