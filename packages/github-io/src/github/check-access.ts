import { z } from 'zod';
import { listBranchTips, pushRef, withScratchFor, type Remote } from '../remote-branch.ts';
import { readRepository } from './read-repository.ts';
import type { RepositoryReply } from './replies.ts';
import { hasStatus, type Parameters, type Route } from './send-request.ts';
import type { Session } from './session.ts';
import { requireLedgerBranch, type Remotes } from './wiki.ts';

const NOBODY_TRUSTED =
  'No author is trusted, since there is no token that can tell its own account. Name the account that writes the nights in trustedAuthors, such as "my-app[bot]".';

/** What can be told by reading, which is all that a preview needs. */
export async function checkReadAccess(session: Session, remotes: Remotes): Promise<void> {
  await checkSettings(session, remotes);
  if ((await session.trust()).isEmpty) session.site.log(NOBODY_TRUSTED);
}

/** The API does not tell what a token may do, so this asks for writes that cannot take effect. */
export async function checkWriteAccess(session: Session, remotes: Remotes): Promise<void> {
  const { repository, ledger } = await checkSettings(session, remotes);
  const { isEmpty, own } = await session.trust();
  if (isEmpty) throw new Error(NOBODY_TRUSTED);
  // This says nothing of an app. For an account it is needed, since Gitea lets any reader begin a push.
  if (own !== undefined && repository.permissions?.push === false) {
    throw new Error(
      `The token's account, ${own}, can only read ${session.site.repository}. Give it write access, or use another account's token.`,
    );
  }
  const base = repository.default_branch;

  await probePush(remotes.code);
  if (ledger.remote !== remotes.code.remote) await probePush(ledger);
  await probeCreation(session, 'issues', 'POST /repos/{owner}/{repo}/issues', { title: '' });
  await probeCreation(session, 'pull requests', 'POST /repos/{owner}/{repo}/pulls', {
    title: '',
    head: base,
    base,
  });
}

async function checkSettings(
  session: Session,
  remotes: Remotes,
): Promise<{ repository: RepositoryReply; ledger: Remote }> {
  const { repository: name, url, ledgerFile } = session.site;
  const repository = await readRepository(session);
  const settings = `${url}/settings`;
  if (repository.archived) {
    throw new Error(`${name} is archived, so it takes no writes. Unarchive it at ${settings}.`);
  }
  if (!repository.has_issues) {
    throw new Error(`Issues are turned off in ${name}. Turn them on at ${settings}.`);
  }
  if (!ledgerFile && !repository.has_wiki) {
    throw new Error(
      `The wiki is turned off in ${name}. Turn it on at ${settings}, or set ledger.file to keep the ledger in the repository.`,
    );
  }
  if (ledgerFile && !(await listBranchTips(remotes.code, ledgerFile.branch)).has(ledgerFile.branch)) {
    throw new Error(
      `Expected the ledger ${ledgerFile.path} on the branch "${ledgerFile.branch}", but ${name} has no such branch. Correct its name in the config, or create it.`,
    );
  }
  return { repository, ledger: await requireLedgerBranch(session, remotes) };
}

async function probePush(remote: Remote): Promise<void> {
  try {
    await withScratchFor(remote, (scratch) =>
      pushRef(scratch, remote, ':refs/vibegate/probe', ['--dry-run']),
    );
  } catch (error) {
    throw new Error(`The token cannot push to ${remote.remote}. ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** Permission is checked before content, so "invalid" means "allowed". */
async function probeCreation(
  { site, api }: Session,
  what: string,
  route: Route,
  invalid: Parameters,
): Promise<void> {
  try {
    await api.call(route, invalid, z.unknown());
  } catch (error) {
    if (hasStatus(error, 422)) return;
    const hint = hasStatus(error, 404, 410)
      ? `\nCheck that ${what} are turned on at ${site.url}/settings.`
      : '';
    throw new Error(
      `The token cannot open ${what} in ${site.repository}. ${(error as Error).message}${hint}`,
      {
        cause: error,
      },
    );
  }
}
