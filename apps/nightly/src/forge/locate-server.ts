import type { GitHubSettings } from './locate-forge.ts';

type Server = Pick<GitHubSettings, 'baseUrl' | 'gitUrl'>;

/** The config's server, else in Actions the one that runs the job, so that its token is never sent to the default. */
export function locateServer(
  { baseUrl, gitUrl }: Server,
  env: Readonly<Record<string, string | undefined>>,
): Server & { readonly host: string } {
  const server =
    baseUrl === undefined && env['GITHUB_ACTIONS'] === 'true'
      ? {
          baseUrl: env['GITHUB_API_URL'] || undefined,
          gitUrl: gitUrl ?? (env['GITHUB_SERVER_URL'] || undefined),
        }
      : { baseUrl, gitUrl };
  // The GitHub CLI knows a server by the name of its website.
  const host = server.baseUrl === undefined ? 'github.com' : new URL(server.baseUrl).host;
  return { ...server, host: host.replace(/^api\.(?=github\.com$|[\w-]+\.ghe\.com$)/, '') };
}
