import type { Comment, Issue, PullRequest } from '../forge.ts';
import { hasLabel } from '../github/labels.ts';
import type { KeptWrite } from './overlay.ts';

type Kept<Kind> = Extract<KeptWrite, { kind: Kind }>;

export function ofKind<Kind extends KeptWrite['kind']>(
  writes: readonly KeptWrite[],
  kind: Kind,
): Kept<Kind>[] {
  return writes.filter((write): write is Kept<Kind> => write.kind === kind);
}

export function asIssue({ id, title, body, labels, file }: Kept<'issue' | 'pull'>): Issue {
  return { number: id, title, body, labels, state: 'open', url: file, isTrusted: true };
}

export function asPullRequest(write: Kept<'pull'>): PullRequest {
  return { ...asIssue(write), head: write.head, base: write.base, ...(write.isDraft && { isDraft: true }) };
}

export function asComment({ id, body, file }: Kept<'comment'>): Comment {
  return { id, body, url: file, isTrusted: true };
}

/** A real or previewed issue, with the previewed closing and labels. */
export function afterWrites<Item extends Issue>(item: Item, writes: readonly KeptWrite[]): Item {
  const labels = [...item.labels];
  for (const write of ofKind(writes, 'labels').filter(({ number }) => number === item.number)) {
    labels.push(...write.labels.filter((label) => !hasLabel(labels, label)));
  }
  const isClosed = ofKind(writes, 'close').some(({ number }) => number === item.number);
  return { ...item, labels, state: isClosed ? 'closed' : item.state };
}

export function afterEdits(comment: Comment, writes: readonly KeptWrite[]): Comment {
  const edits = ofKind(writes, 'edit').filter((edit) => edit.comment === comment.id);
  return {
    ...comment,
    body: edits.reduce((body, edit) => (edit.over === body ? edit.body : body), comment.body),
  };
}

export function pageAfterWrites(
  page: string,
  real: string | null,
  writes: readonly KeptWrite[],
): string | null {
  return ofKind(writes, 'page').findLast((write) => write.page === page && write.over === real)?.text ?? real;
}
