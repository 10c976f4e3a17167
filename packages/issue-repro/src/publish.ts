import type { Checkout, Forge } from '@vibegate/github-io';
import { shortHash, withForgeLock } from '@vibegate/github-io/internal';
import type { TriedFix } from './fix/try-fix.ts';
import { COMMENT_MARKER, pullRequestMarker, refuseNewerPosts } from './markers.ts';
import { renderReport } from './render-report.ts';
import type { ReproReport } from './report.ts';
import type { Context } from './settings.ts';

/** Where the report is posted. It comes from the caller alone, and never from an issue or an agent. */
export interface Destination {
  readonly forge: Forge;
  readonly issue: number;
}

/** Throws, before anything is spent, if a write is sure to be refused. */
export async function checkDestination(
  { agent, settings }: Pick<Context, 'agent' | 'settings'>,
  { forge, issue }: Destination,
  base: Checkout,
): Promise<void> {
  if (agent.isReplay && forge.isReal) {
    throw new Error('A replay cannot write to a real forge. Leave out --write, or use a fresh agent.');
  }
  if (!forge.editComment || !forge.withLock) {
    throw new Error(
      'Expected a forge with editComment and withLock, so that an issue gets only one comment.',
    );
  }
  await forge.checkCanComment?.(issue);
  if (settings.fix && (await forge.branchContains?.(settings.branch, base)) === false) {
    throw new Error(
      `The forge's ${settings.branch} lacks commit ${base.commit.slice(0, 12)}, so a pull request would publish more than a fix. Push it first, or try another commit.`,
    );
  }
}

/** Under a lock on the issue, so that the later of two invocations finds what the earlier wrote. */
export function publish(
  context: Context,
  destination: Destination,
  report: ReproReport,
  patch: TriedFix['patch'],
): Promise<ReproReport> {
  const { forge, issue } = destination;
  const work = async (): Promise<ReproReport> => {
    const comments = await forge.listComments(issue);
    refuseNewerPosts(comments);
    const pullRequest = await findOrOpenPullRequest(context, destination, report, patch);
    const body = `${COMMENT_MARKER}\n${renderReport({ ...report, pullRequest }, 'comment')}`;
    const earlier = comments.find((each) => each.isTrusted !== false && each.body.startsWith(COMMENT_MARKER));
    if (earlier) await forge.editComment?.(issue, earlier, body);
    const { url } = earlier ?? (await forge.addComment(issue, body));
    return { ...report, pullRequest, comment: url };
  };
  return withForgeLock(forge, `repro-${issue}`, work);
}

async function findOrOpenPullRequest(
  { settings, hashes }: Context,
  { forge, issue }: Destination,
  report: ReproReport,
  patch: TriedFix['patch'],
): Promise<ReproReport['pullRequest']> {
  if (!patch) return null;
  const marker = pullRequestMarker(issue);
  const head = `vibegate/repro-${issue}-${shortHash(hashes.tree + patch.diff)}`;
  const all = await forge.listPullRequests({ closedFrom: issue });
  refuseNewerPosts(all);
  const ours = all.filter(({ isTrusted, body }) => isTrusted !== false && body.startsWith(marker));
  // A patch that the maintainer has closed is not offered again.
  const earlier = ours.find(({ state }) => state === 'open') ?? all.find((pull) => pull.head === head);
  if (earlier) return { url: earlier.url, isNew: false };

  // Left by a run that ended before it opened the pull request.
  if ((await forge.listBranches?.(head))?.includes(head)) await forge.deleteBranch?.(head);
  await forge.pushBranch(head, patch.head);
  const { url } = await forge.openPullRequest({
    title: `Proposed change for issue ${issue}`,
    body: `${marker}\nA model-written change for #${issue}. Read it as you would a stranger's.\n\n${renderReport(report, 'pull-request')}`,
    labels: [],
    head,
    base: settings.branch,
    baseCommit: report.commit,
    isDraft: true,
  });
  return { url, isNew: true };
}
