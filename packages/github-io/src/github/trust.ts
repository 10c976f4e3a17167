import { z } from 'zod';
import type { Api } from './api.ts';
import type { Site } from './options.ts';
import type { CommentReply } from './replies.ts';
import { hasStatus } from './send-request.ts';

type Written = Pick<CommentReply, 'user' | 'html_url'>;

const ACTIONS_BOT = 'github-actions[bot]';

export interface Trust {
  readonly isEmpty: boolean;
  /** The token's own account. An app's token cannot ask for it. */
  readonly own: string | undefined;
  trusts(written: Written): boolean;
  /** Whether this token could have written it. */
  mayBeOwn(written: Written): boolean;
  /** Throws if a rerun would not recognise what was written, and so would write it again. */
  assertRecognised(written: Written): void;
}

/** The token's own account is always trusted: a run must recognise what an earlier one wrote. */
export async function findTrust({ token, trustedAuthors, isInActions }: Site, api: Api): Promise<Trust> {
  const own = token === undefined ? undefined : await ownLogin(api);
  const others = trustedAuthors ?? (isInActions ? [ACTIONS_BOT] : []);
  // The workflow's own token cannot tell its name either.
  const self = own ?? (isInActions ? ACTIONS_BOT : []);
  const logins = new Set(others.concat(self).map((login) => login.toLowerCase()));
  const trusts = ({ user }: Written): boolean => (user ? logins.has(user.login.toLowerCase()) : false);
  return {
    isEmpty: logins.size === 0,
    own,
    trusts,
    mayBeOwn: (written) =>
      own === undefined
        ? trusts(written) || written.user?.login.endsWith('[bot]') === true
        : written.user?.login === own,
    assertRecognised(written) {
      if (trusts(written)) return;
      const login = written.user?.login;
      throw new Error(
        `${written.html_url} was written as "${login}", which is not a trusted author, so a rerun would write it again. Add "${login}" to trustedAuthors.`,
      );
    },
  };
}

async function ownLogin(api: Api): Promise<string | undefined> {
  try {
    return (await api.call('GET /user', {}, z.object({ login: z.string() }))).login;
  } catch (error) {
    if (hasStatus(error, 403)) return undefined;
    throw error;
  }
}
