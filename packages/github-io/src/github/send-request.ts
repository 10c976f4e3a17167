import type { Octokit } from '@octokit/rest';
import type { z } from 'zod';
import type { Site } from './options.ts';

export type Route = `${'GET' | 'POST' | 'PATCH'} /${string}`;
export type Parameters = Readonly<Record<string, unknown>>;
export type Headers = Readonly<Record<string, string | number | undefined>>;

export interface Reply<Data> {
  readonly data: Data;
  readonly headers: Headers;
}

export type Send = <Data>(
  route: Route,
  parameters: Parameters,
  schema: z.ZodType<Data>,
) => Promise<Reply<Data>>;

/** It has no `cause`, since Octokit's errors hold the request. */
export class RequestFailure extends Error {
  /** Null when no whole reply came. */
  readonly status: number | null;
  /** Set when it was a rate limit that refused. */
  readonly waitMs: number | undefined;

  constructor(message: string, status: number | null, waitMs?: number) {
    super(message);
    this.status = status;
    this.waitMs = waitMs;
  }

  /** Whether a write may have taken effect all the same. */
  get isUnclear(): boolean {
    return this.status === null || this.status === 408 || this.status >= 500;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof RequestFailure && statuses.includes(error.status ?? 0);
}

export const COMMENT_CAP = 2500;
export const FULL_ADVICE = `GitHub allows an issue ${COMMENT_CAP} comments. Close it, open another with the same label, and if the config has its number, change that.`;
export const LOCKED_ADVICE =
  "Unlock the conversation, or use the token of an account with write access, not an app's or a workflow's.";

const MINUTE_MS = 60_000;

/** One request, with a deadline and no retry. It follows no redirect, so the token goes to one host only. */
export function createSender(site: Site): Send {
  let client: Promise<Octokit> | undefined;
  return async (route, parameters, schema) => {
    const octokit = await (client ??= loadOctokit(site));
    const all = { ...(route.includes('{owner}') && { owner: site.owner, repo: site.repo }), ...parameters };
    const { method, url } = octokit.request.endpoint(route as string, all);
    const fail = (what: string, status: number | null, waitMs?: number): RequestFailure =>
      new RequestFailure(
        site.outgoing.redact(`${method} ${url.replace(/\?.*/, '')} ${what}`),
        status,
        waitMs,
      );

    const signal = AbortSignal.timeout(site.requestTimeoutMs);
    const { status, headers, data } = await octokit
      .request(route as string, { ...all, request: { signal, redirect: 'manual' } })
      .catch((error: Error & { response?: Reply<unknown> & { status: number } }) => {
        const { response } = error;
        if (!response) {
          const reason = signal.aborted ? `within ${site.requestTimeoutMs / 1000} s` : `(${error.message})`;
          throw fail(`got no reply ${reason}. Check the address and the network.`, null);
        }
        const said = site.outgoing.redact(error.message).replaceAll(/\s+/g, ' ').slice(0, 400);
        const waitMs = rateLimitWait(response.status, response.headers, said, site);
        const advice = waitMs === undefined ? adviceFor(response.status, route, said, site) : '';
        throw fail(`was answered with ${response.status}: ${said}${advice}`, response.status, waitMs);
      });
    if (status >= 300) {
      throw fail(
        `was redirected. If the repository or the issue has moved, configure where it is now.`,
        status,
      );
    }
    // Octokit returns a reply that was cut short as if it were whole.
    const parsed = schema.safeParse(data);
    if (!parsed.success) {
      throw fail("got a reply that is cut short, or is not the API's. Check baseUrl.", null);
    }
    return { data: parsed.data, headers };
  };
}

async function loadOctokit({ token, baseUrl, log }: Site): Promise<Octokit> {
  const rest = await import('@octokit/rest');
  const ignore = (): void => {};
  const logger = { debug: ignore, info: ignore, warn: log, error: ignore };
  return new rest.Octokit({
    auth: token,
    baseUrl,
    userAgent: 'vibegate',
    log: logger,
    request: { log: logger },
  });
}

function rateLimitWait(
  status: number,
  headers: Headers,
  message: string,
  { clock }: Site,
): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  // The server's own time, so that a wrong clock here does not matter.
  const now = Date.parse(String(headers['date'])) || clock.now();
  const atLeastASecond = (wait: number): number => (Number.isNaN(wait) ? MINUTE_MS : Math.max(1000, wait));
  const retryAfter = headers['retry-after'];
  if (retryAfter !== undefined) {
    const seconds = Number(retryAfter);
    return atLeastASecond(Number.isNaN(seconds) ? Date.parse(String(retryAfter)) - now : seconds * 1000);
  }
  if (String(headers['x-ratelimit-remaining']) === '0') {
    return atLeastASecond(Number(headers['x-ratelimit-reset']) * 1000 - now + 1000);
  }
  return status === 429 || /rate limit/i.test(message) ? MINUTE_MS : undefined;
}

function adviceFor(status: number, route: Route, message: string, { token }: Site): string {
  if (status === 401) {
    return token === undefined
      ? '\nThe server wants a token. Set GITHUB_TOKEN or GH_TOKEN, or run "gh auth login".'
      : '\nThe token is wrong or has expired. Put a new one in GITHUB_TOKEN or GH_TOKEN, or run "gh auth login".';
  }
  if (status !== 403) return '';
  if (/\bis locked/i.test(message)) return `\n${LOCKED_ADVICE}`;
  if (/commenting is disabled/i.test(message)) return `\n${FULL_ADVICE}`;
  if (/not permitted to create/i.test(message)) {
    return "\nLet Actions create pull requests, in the repository's settings under Actions, General.";
  }
  const subject = route.includes('/pulls') ? 'pull-requests' : 'issues';
  const level = route.startsWith('GET') ? 'read' : 'write';
  return /\/(pulls|issues|labels)/.test(route)
    ? `\nGive the token the permission "${subject}: ${level}".`
    : '\nGive the token access to the repository.';
}
