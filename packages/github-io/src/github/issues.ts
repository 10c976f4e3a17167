import { z } from 'zod';
import type { Forge, Issue } from '../forge.ts';
import { PAGE_SIZE } from './api.ts';
import { addMissingLabels, ensureLabels, hasLabel } from './labels.ts';
import { issueReply, type IssueReply } from './replies.ts';
import { COMMENT_CAP, FULL_ADVICE, hasStatus, LOCKED_ADVICE } from './send-request.ts';
import type { Session } from './session.ts';
import type { Trust } from './trust.ts';

type Members =
  | 'listIssues'
  | 'getIssue'
  | 'createIssue'
  | 'closeIssue'
  | 'addLabels'
  | 'mayBeByWriter'
  | 'checkCanComment';

export const ISSUES = '/repos/{owner}/{repo}/issues';
export const ISSUE = `${ISSUES}/{issue_number}`;

export function issueMembers(session: Session): Required<Pick<Forge, Members>> {
  const { site, api, inTurn } = session;
  const read = (number: number): Promise<IssueReply> =>
    api.call(`GET ${ISSUE}`, { issue_number: number }, issueReply);
  const newest = (): Promise<IssueReply[]> =>
    api.call(`GET ${ISSUES}`, { state: 'all', per_page: PAGE_SIZE }, z.array(issueReply));

  return {
    async listIssues({ label }) {
      const trust = await session.trust();
      // The filter only saves requests: Gitea ignores a label that does not exist, and a comma would split the name.
      const filter = label.includes(',') ? {} : { labels: label };
      return (await api.list(`GET ${ISSUES}`, { state: 'all', ...filter }, issueReply))
        .filter((issue) => !issue.pull_request && hasLabel(issue.labels, label))
        .map((issue) => toIssue(issue, trust))
        .toSorted((left, right) => left.number - right.number);
    },

    async getIssue(number) {
      const trust = await session.trust();
      const issue = await read(number).catch((error: unknown) =>
        hasStatus(error, 404, 410) ? null : Promise.reject(error),
      );
      return issue && !issue.pull_request ? toIssue(issue, trust) : null;
    },

    async mayBeByWriter(number) {
      const username = (await read(number)).user?.login;
      if (username === undefined) return false;
      // An app acts only where it was installed.
      if (username.endsWith('[bot]')) return true;
      try {
        const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
        const { permission } = await api.call(route, { username }, z.object({ permission: z.string() }));
        return permission !== 'read' && permission !== 'none';
      } catch (error) {
        // Gitea tells only an administrator, and nobody tells a reader with no token.
        if (hasStatus(error, 401, 403, 404)) return !hasStatus(error, 404);
        throw error;
      }
    },

    async checkCanComment(number) {
      // Gitea has neither apps nor a cap.
      if (site.isGitea) return;
      const { locked, comments, html_url: url } = await read(number);
      if ((comments ?? 0) >= COMMENT_CAP) throw new Error(`${url} has ${comments} comments. ${FULL_ADVICE}`);
      // An account with write access gets past a lock, but an app does not.
      if (locked && (await session.trust()).own === undefined) {
        throw new Error(`${url} is locked, so this token cannot comment on it. ${LOCKED_ADVICE}`);
      }
    },

    createIssue: (draft) =>
      inTurn(async () => {
        const { title, body, labels } = await site.outgoing.issue(draft);
        const trust = await session.trust();
        const isSame = (issue: IssueReply): boolean =>
          !issue.pull_request &&
          trust.mayBeOwn(issue) &&
          issue.title === title &&
          isSameText(issue.body, body);
        const earlier = await newest();
        // An app learns its name only from what it has written, so one that is not listed must stop at its first issue.
        for (const issue of earlier.filter(isSame)) trust.assertRecognised(issue);
        const last = Math.max(0, ...earlier.map(({ number }) => number));

        // The labels go with the issue, so no crash can fall between. Gitea takes only their ids here.
        const create = async (): Promise<IssueReply> =>
          api.create(
            `POST ${ISSUES}`,
            {
              title,
              body,
              labels: (await ensureLabels(session, labels)).map(({ id, name }) => (site.isGitea ? id : name)),
            },
            issueReply,
            async () => (await newest()).find((issue) => issue.number > last && isSame(issue)),
          );
        // GitHub drops the labels of a token that may not set them, and each rerun would then add an issue.
        const unlabelled = earlier.find(
          (issue) =>
            issue.state === 'open' &&
            isSame(issue) &&
            labels.length > 0 &&
            !labels.some((label) => hasLabel(issue.labels, label)),
        );
        const issue = unlabelled ?? (await create());
        trust.assertRecognised(issue);
        return { ...toIssue(issue, trust), labels: await addMissingLabels(session, issue, labels) };
      }),

    async closeIssue(number) {
      await api.call(`PATCH ${ISSUE}`, { issue_number: number, state: 'closed' }, issueReply);
    },

    addLabels: (number, labels) =>
      inTurn(async () => {
        await addMissingLabels(session, await read(number), labels.map(site.outgoing.redact));
      }),
  };
}

export function toIssue(issue: IssueReply, trust: Trust): Issue {
  const { number, title, body, labels, state, html_url: url } = issue;
  return { number, title, body, labels, state, url, isTrusted: trust.trusts(issue) };
}

/** A server may change line endings, trim, or drop what it cannot store. */
export function isSameText(left: string, right: string): boolean {
  const essence = (text: string): string => text.replaceAll(/[\s\p{C}\uFFFD]/gu, '');
  return essence(left) === essence(right);
}
