import type { Forge, PullRequest } from '../forge.ts';
import { toIssue } from './issues.ts';
import { addMissingLabels } from './labels.ts';
import { pullReply, type PullReply } from './replies.ts';
import { hasStatus } from './send-request.ts';
import type { Session } from './session.ts';
import type { Trust } from './trust.ts';

const PULLS = '/repos/{owner}/{repo}/pulls';

export function pullRequestMembers(session: Session): Pick<Forge, 'listPullRequests' | 'openPullRequest'> {
  const { site, api, inTurn } = session;
  const listOpenAndRecent = async (closedFrom: number): Promise<PullReply[]> => {
    const open = await api.list(`GET ${PULLS}`, { state: 'open' }, pullReply);
    const newestFirst = { state: 'all', sort: 'created', direction: 'desc' };
    const recent = await api.list(
      `GET ${PULLS}`,
      newestFirst,
      pullReply,
      ({ number }) => number < closedFrom,
    );
    return [...new Map([...open, ...recent].map((pull) => [pull.id, pull])).values()];
  };
  return {
    async listPullRequests(needed) {
      const trust = await session.trust();
      // Gitea ignores the order that is asked for.
      const pulls =
        needed && !site.isGitea
          ? await listOpenAndRecent(needed.closedFrom)
          : await api.list(`GET ${PULLS}`, { state: 'all' }, pullReply);
      return pulls
        .map((pull) => toPullRequest(pull, trust))
        .toSorted((left, right) => left.number - right.number);
    },

    openPullRequest: (draft) =>
      inTurn(async () => {
        // Gitea has no such field, and takes a pull request for a draft by its title.
        const prefix = draft.isDraft && site.isGitea ? 'WIP: ' : '';
        const flags = draft.isDraft && !site.isGitea ? { draft: true } : {};
        const { title, body, labels, head, base } = await site.outgoing.issue({
          ...draft,
          title: prefix + draft.title,
        });
        const trust = await session.trust();
        if (trust.own === undefined) {
          // An app that is not listed would open one more with each rerun, from a new branch.
          const newest = await api.list(`GET ${PULLS}`, { state: 'open' }, pullReply, () => true);
          for (const each of newest.filter((pull) => pull.title === title && !isFromFork(pull))) {
            if (trust.mayBeOwn(each)) trust.assertRecognised(each);
          }
        }
        // Gitea ignores the filter.
        const find = async (): Promise<PullReply | undefined> =>
          (await api.list(`GET ${PULLS}`, { state: 'open', head: `${site.owner}:${head}` }, pullReply)).find(
            (pull) => !isFromFork(pull) && pull.head.ref === head && pull.base.ref === base,
          );
        // GitHub answers 422 to a duplicate, and to much else. Gitea answers 409.
        const pull = await api
          .create(`POST ${PULLS}`, { title, body, head, base, ...flags }, pullReply, find)
          .catch(
            async (error: unknown) => (hasStatus(error, 409, 422) && (await find())) || Promise.reject(error),
          );
        if (!trust.trusts(pull) && !trust.mayBeOwn(pull)) return toPullRequest(pull, trust);
        trust.assertRecognised(pull);
        return { ...toPullRequest(pull, trust), labels: await addMissingLabels(session, pull, labels) };
      }),
  };
}

/** A fork's branch is named as `owner:branch`, so that it is never taken for the repository's own. */
function toPullRequest(pull: PullReply, trust: Trust): PullRequest {
  const { head, base } = pull;
  const own = {
    ...toIssue(pull, trust),
    head: head.ref,
    base: base.ref,
    ...(pull.draft && { isDraft: true }),
  };
  return isFromFork(pull)
    ? { ...own, head: `${head.repo?.owner?.login ?? ''}:${head.ref}`, isTrusted: false }
    : own;
}

function isFromFork({ head, base }: PullReply): boolean {
  return head.repo?.id !== base.repo.id;
}
