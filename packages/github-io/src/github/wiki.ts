import type { Forge } from '../forge.ts';
import { commitOnRemote, listRef, readRemoteFile, type Remote, type RemoteBranch } from '../remote-branch.ts';
import type { Site } from './options.ts';
import { readRepository } from './read-repository.ts';
import type { Session } from './session.ts';

export interface Remotes {
  readonly code: Required<Remote>;
  readonly wiki: Required<Remote>;
}

export function wikiMembers(
  session: Session,
  remotes: Remotes,
): Pick<Forge, 'readWikiPage' | 'editWikiPage' | 'wikiPageUrl'> {
  const { site } = session;
  const { ledgerFile, outgoing } = site;
  const nameOf = (page: string): string => page.replaceAll(' ', '-');
  const pathOf = (page: string): string => ledgerFile?.path ?? `${nameOf(page)}.md`;
  return {
    async readWikiPage(page) {
      const branch = await findLedgerBranch(session, remotes);
      return branch && readRemoteFile(branch, pathOf(page));
    },
    async editWikiPage(page, { change, message, author }) {
      const path = pathOf(page);
      await commitOnRemote(await requireLedgerBranch(session, remotes), async (read) => {
        const before = await read(path);
        return {
          files: { [path]: outgoing.page(before, change(before)) },
          message: outgoing.redact(message),
          author,
        };
      });
    },
    wikiPageUrl: (page) =>
      ledgerFile
        ? sourceUrl(site, 'blob', `${ledgerFile.branch}/${ledgerFile.path}`)
        : `${site.url}/wiki/${encodePath(nameOf(page))}`,
  };
}

export async function requireLedgerBranch(session: Session, remotes: Remotes): Promise<RemoteBranch> {
  const branch = await findLedgerBranch(session, remotes);
  if (branch) return branch;
  const { repository, url } = session.site;
  throw new Error(
    `The wiki of ${repository} has no page yet, and git cannot make the first. Create any page at ${url}/wiki, or set ledger.file to keep the ledger in the repository.`,
  );
}

export function sourceUrl({ url, isGitea }: Site, kind: 'tree' | 'blob', path: string): string {
  return `${url}/${isGitea ? 'src/branch' : kind}/${encodePath(path)}`;
}

async function findLedgerBranch(session: Session, { code, wiki }: Remotes): Promise<RemoteBranch | null> {
  const { ledgerFile } = session.site;
  if (ledgerFile) return { ...code, branch: ledgerFile.branch };
  const listing = await listRef(wiki, 'HEAD').catch(async (error: Error) => {
    if (!saysMissing(error.message, session.site)) throw error;
    // It may be the whole repository that is missing.
    await readRepository(session);
    return '';
  });
  const branch = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
  return branch === undefined ? null : { ...wiki, branch };
}

/** For a wiki that does not exist, Gitea sends an empty reply, and GitHub asks a stranger to log in. */
function saysMissing(message: string, { isGitea, token }: Site): boolean {
  if (isGitea && message.includes('Could not read from remote repository')) return true;
  return /not found/i.test(message) || (token === undefined && message.includes('could not read Username'));
}

function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}
