import type { Comment, Forge } from '../forge.ts';
import { ISSUE, ISSUES, isSameText } from './issues.ts';
import { commentReply, type CommentReply } from './replies.ts';
import type { Session } from './session.ts';
import type { Trust } from './trust.ts';

type CommentMembers = 'listComments' | 'addComment' | 'editComment';

export function commentMembers({ site, api, trust, inTurn }: Session): Required<Pick<Forge, CommentMembers>> {
  const list = (issue: number): Promise<CommentReply[]> =>
    api.list(`GET ${ISSUE}/comments`, { issue_number: issue }, commentReply);

  return {
    async listComments(issue) {
      const authors = await trust();
      return (await list(issue)).map((comment) => toComment(comment, authors));
    },

    addComment: (issue, text) =>
      inTurn(async () => {
        const body = await site.outgoing.body(text);
        const authors = await trust();
        const earlier = await list(issue);
        for (const each of earlier.filter(authors.mayBeOwn)) {
          if (isSameText(withoutIds(each.body), withoutIds(body))) authors.assertRecognised(each);
        }
        // An earlier comment may have the same text, and is not this one.
        const last = earlier.at(-1)?.id ?? 0;
        const comment = await api.create(
          `POST ${ISSUE}/comments`,
          { issue_number: issue, body },
          commentReply,
          async () =>
            (await list(issue)).find(
              (each) => each.id > last && authors.mayBeOwn(each) && isSameText(each.body, body),
            ),
        );
        authors.assertRecognised(comment);
        return toComment(comment, authors);
      }),

    async editComment(issue, comment, text) {
      const authors = await trust();
      const { id } = requireOwnComment(
        issue,
        (await list(issue)).map((each) => toComment(each, authors)),
        comment,
      );
      const body = await site.outgoing.body(text);
      await api.call(`PATCH ${ISSUES}/comments/{comment_id}`, { comment_id: id, body }, commentReply);
    },
  };
}

/** Goes by what the forge says of the comment, since the caller's copy may have lost its `isTrusted`. */
export function requireOwnComment(
  issue: number,
  comments: readonly Comment[],
  { id, url }: Comment,
): Comment & { id: number } {
  const found = comments.find((each) => (id === undefined ? each.url === url : each.id === id));
  if (found?.id === undefined) {
    throw new Error(`Expected ${url} to be a comment on issue ${issue}, but it is not there.`);
  }
  if (!found.isTrusted) throw new Error(`${url} is not by a trusted author, so it was not edited.`);
  return { ...found, id: found.id };
}

function toComment(comment: CommentReply, trust: Trust): Comment {
  return { id: comment.id, body: comment.body, url: comment.html_url, isTrusted: trust.trusts(comment) };
}

/** Hashes and trial ids differ between two runs that say the same. */
function withoutIds(text: string): string {
  return text.replaceAll(/[\da-f]{6,}/g, '');
}
