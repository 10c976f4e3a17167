import { systemClock, type Clock } from '../clock.ts';
import { guardOutgoing, type Outgoing } from '../outgoing.ts';

export interface GitHubOptions {
  /** As `owner/name`. */
  readonly repository: string;
  /** A preview of a public repository needs none. */
  readonly token?: string | undefined;
  /** Unless it is true, writes are printed through `log` and kept in `previewFolder`. */
  readonly write: boolean;
  /** Needed for a preview, and ignored when writing. */
  readonly previewFolder?: string | undefined;
  readonly log: (line: string) => void;
  /** The REST API's root: `https://HOST/api/v3` for Enterprise Server, `https://HOST/api/v1` for Gitea. */
  readonly baseUrl?: string | undefined;
  /** The address that `owner/name.git` is under, where it does not follow from `baseUrl`. */
  readonly gitUrl?: string | undefined;
  /** Logins to trust beside the token's own. By default, `github-actions[bot]` when in Actions. */
  readonly trustedAuthors?: readonly string[] | undefined;
  /** A file in the repository, which then stands in for every wiki page. */
  readonly ledgerFile?: { readonly branch: string; readonly path: string } | undefined;
  /** More values to redact, such as the keys of model providers. */
  readonly secrets?: readonly (string | undefined)[] | undefined;
  /** Read for `GITHUB_ACTIONS` only. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  readonly requestTimeoutMs?: number | undefined;
  /** How long a lock outlives its holder. */
  readonly leaseMs?: number | undefined;
  readonly clock?: Clock | undefined;
}

/** The options, checked and completed. */
export interface Site extends Pick<
  GitHubOptions,
  'repository' | 'token' | 'trustedAuthors' | 'ledgerFile' | 'log'
> {
  readonly owner: string;
  readonly repo: string;
  readonly baseUrl: string;
  /** The repository's page. With `.git` or `.wiki.git` it is a remote. */
  readonly url: string;
  readonly isGitea: boolean;
  readonly isInActions: boolean;
  readonly requestTimeoutMs: number;
  readonly leaseMs: number;
  readonly clock: Clock;
  readonly outgoing: Outgoing;
}

export function resolveSite(options: GitHubOptions): Site {
  const { repository, trustedAuthors, ledgerFile } = options;
  const token = options.token?.trim() || undefined;
  const outgoing = guardOutgoing([token, ...(options.secrets ?? [])]);
  const [, owner, repo] = /^(?!\.+\/)([\w.-]+)\/(?!\.+$)([\w.-]+)$/.exec(repository) ?? [];
  if (owner === undefined || repo === undefined) {
    const shown = outgoing.redact(repository.replace(/[^/]*@/, ''));
    throw new Error(`Expected the repository as "owner/name", but got "${shown}".`);
  }
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    throw new Error(
      'Expected a token, but the value has spaces or unusual characters. Check GITHUB_TOKEN and GH_TOKEN.',
    );
  }
  if (options.gitUrl !== undefined && options.baseUrl === undefined) {
    throw new Error(
      "Expected a baseUrl beside the gitUrl. Without one, that server's token would go to github.com.",
    );
  }
  const baseUrl = checkUrl('baseUrl', options.baseUrl ?? 'https://api.github.com');
  const gitUrl = checkUrl('gitUrl', options.gitUrl ?? webRootOf(baseUrl));
  return {
    repository,
    owner,
    repo,
    token,
    trustedAuthors,
    ledgerFile,
    baseUrl,
    url: `${gitUrl}/${repository}`,
    isGitea: baseUrl.endsWith('/api/v1'),
    isInActions: (options.env ?? process.env)['GITHUB_ACTIONS'] === 'true',
    requestTimeoutMs: options.requestTimeoutMs ?? 30_000,
    leaseMs: options.leaseMs ?? 120_000,
    clock: options.clock ?? systemClock,
    outgoing,
    log: (line) => options.log(outgoing.redact(line)),
  };
}

function webRootOf(baseUrl: string): string {
  const root = baseUrl.replace(/\/api\/v[13]$/, '');
  return root.replace(/^https:\/\/api\.(github\.com|[\w-]+\.ghe\.com)$/, 'https://$1');
}

// The value is not quoted, since what is wrong with it may be a password.
function checkUrl(name: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new Error(
      `Expected ${name} to be an http or https address, with no user, password or query in it.`,
    );
  }
  return `${url.origin}${url.pathname}`.replace(/\/+$/, '');
}
