import type { Comment, Forge, Issue, NewIssue } from '../forge.ts';
import { requireOwnComment } from '../github/comments.ts';
import { hasLabel } from '../github/labels.ts';
import type { Locks } from '../locks.ts';
import type { Outgoing } from '../outgoing.ts';
import { commitOnRemote, pushCommit, readRemoteFile, readRemoteFiles } from '../remote-branch.ts';
import type { OverlayBranches } from './overlay-branches.ts';
import { isPreviewed, type Overlay } from './overlay.ts';
import {
  afterEdits,
  afterWrites,
  asComment,
  asIssue,
  asPullRequest,
  ofKind,
  pageAfterWrites,
} from './previewed-state.ts';

type Reader = Pick<
  Required<Forge>,
  Extract<
    keyof Forge,
    | `${'list' | 'get' | 'read'}${string}`
    | `${string}Url`
    | 'checkAccess'
    | 'mayBeByWriter'
    | 'branchContains'
  >
>;

interface PreviewParts {
  readonly real: Reader;
  readonly overlay: Overlay;
  readonly branches: OverlayBranches;
  readonly locks: Locks;
  readonly outgoing: Outgoing;
  readonly log: (line: string) => void;
}

const PATHS_SHOWN = 10;

/**
 * Prints each write and keeps it in the overlay, where later reads find it. No member of the real forge is passed
 * on wholesale, so one that is added to `Forge` does not compile until it has a preview.
 */
export function previewForge({
  real,
  overlay,
  branches,
  locks,
  outgoing,
  log,
}: PreviewParts): Required<Forge> {
  // The bar keeps a line of model text from being taken for a command by a CI runner.
  const show = (action: string, detail = ''): void => {
    const quoted = detail === '' ? [] : detail.trimEnd().split(/\r\n?|\n/);
    const lines = [`Would ${action}`, ...quoted.map((line) => `  | ${line}`)];
    log(lines.map((line) => line.replaceAll(/(?!\t)\p{Cc}/gu, ' ')).join('\n'));
  };
  const nameOf = (number: number): string => (isPreviewed(number) ? `previewed #${number}` : `#${number}`);
  const describe = ({ title, labels }: NewIssue): string =>
    `"${title}"${labels.length > 0 ? `, labelled ${labels.join(', ')}` : ''}`;

  const getIssue = async (number: number): Promise<Issue | null> => {
    const writes = await overlay.read();
    const issue = isPreviewed(number)
      ? ofKind(writes, 'issue')
          .map(asIssue)
          .find((each) => each.number === number)
      : await real.getIssue(number);
    return issue ? afterWrites(issue, writes) : null;
  };
  const listPullRequests: Forge['listPullRequests'] = async (needed) => {
    const writes = await overlay.read();
    // A previewed one gives way to a real one, however long ago that was closed.
    const pulls = await real.listPullRequests(ofKind(writes, 'pull').length === 0 ? needed : undefined);
    const previewed = ofKind(writes, 'pull')
      .filter(({ head, over }) => !pulls.some((pull) => pull.head === head && !over.includes(pull.number)))
      .map(asPullRequest);
    return [...pulls, ...previewed].map((pull) => afterWrites(pull, writes));
  };
  const requireItem = async (number: number): Promise<Issue> => {
    const item =
      (await getIssue(number)) ?? (await listPullRequests()).find((pull) => pull.number === number);
    if (!item) {
      throw new Error(`There is no issue or pull request ${number}, on the forge or in the preview.`);
    }
    return item;
  };
  const listComments = async (number: number): Promise<Comment[]> => {
    const comments = isPreviewed(number)
      ? await requireItem(number).then(() => [])
      : await real.listComments(number);
    const writes = await overlay.read();
    const previewed = ofKind(writes, 'comment').filter((write) => write.number === number);
    return [...comments, ...previewed.map(asComment)].map((comment) => afterEdits(comment, writes));
  };
  const addLabels = async (number: number, wanted: readonly string[]): Promise<void> => {
    const item = await requireItem(number);
    const labels = wanted.map(outgoing.redact).filter((label) => !hasLabel(item.labels, label));
    if (labels.length === 0) return;
    await overlay.add({ kind: 'labels', number, labels });
    show(`label ${nameOf(number)} ${labels.join(', ')}`);
  };
  const withLock: Required<Forge>['withLock'] = async (name, work) =>
    locks.withLock(await branches.repository(), name, work);

  return {
    isReal: true,
    isPreview: true,
    checkAccess: () => real.checkAccess(),
    withLock,
    redact: outgoing.redact,

    async listIssues({ label }) {
      const [issues, writes] = [await real.listIssues({ label }), await overlay.read()];
      const relabelled = ofKind(writes, 'labels').filter((write) => hasLabel(write.labels, label));
      for (const { number } of relabelled) {
        const isMissing = !isPreviewed(number) && !issues.some((issue) => issue.number === number);
        const issue = isMissing ? await real.getIssue(number) : null;
        if (issue) issues.push(issue);
      }
      // A run with --write may have made the issue since.
      const previewed = ofKind(writes, 'issue').filter(
        ({ title, over }) =>
          !issues.some((issue) => issue.isTrusted && issue.title === title && !over.includes(issue.number)),
      );
      return [...issues, ...previewed.map(asIssue)]
        .map((issue) => afterWrites(issue, writes))
        .filter((issue) => hasLabel(issue.labels, label))
        .toSorted((left, right) => left.number - right.number);
    },
    getIssue,
    mayBeByWriter: async (number) => isPreviewed(number) || real.mayBeByWriter(number),
    async createIssue(draft) {
      const { title, body, labels } = await outgoing.issue(draft);
      const over: number[] = [];
      for (const label of labels) {
        const namesakes = (await real.listIssues({ label })).filter((issue) => issue.title === title);
        over.push(...namesakes.map(({ number }) => number));
      }
      const issue = asIssue(await overlay.add({ kind: 'issue', title, body, labels, over }));
      show(`open the issue ${describe(issue)}, as ${nameOf(issue.number)}`, body);
      return issue;
    },
    async closeIssue(number) {
      if ((await requireItem(number)).state === 'closed') return;
      await overlay.add({ kind: 'close', number });
      show(`close ${nameOf(number)}`);
    },
    listComments,
    // A preview needs no leave to write.
    checkCanComment: async () => {},
    async addComment(number, text) {
      await requireItem(number);
      const comment = asComment(
        await overlay.add({ kind: 'comment', number, body: await outgoing.body(text) }),
      );
      show(`comment on ${nameOf(number)}`, comment.body);
      return comment;
    },
    async editComment(number, comment, text) {
      const { id, url, body: over } = requireOwnComment(number, await listComments(number), comment);
      const body = await outgoing.body(text);
      if (body === over) return;
      await overlay.add({ kind: 'edit', comment: id, body, over });
      show(`edit the comment ${url}`, await diffOf(over, body));
    },
    addLabels,

    listPullRequests,
    async openPullRequest(draft) {
      const { title, body, labels, head, base, isDraft } = await outgoing.issue(draft);
      const namesakes = (await listPullRequests()).filter((pull) => pull.head === head);
      const open = namesakes.find((pull) => pull.state === 'open' && pull.base === base);
      if (open) {
        if (open.isTrusted) await addLabels(open.number, labels);
        return afterWrites(open, await overlay.read());
      }
      const over = namesakes.map(({ number }) => number);
      const pull = asPullRequest(
        await overlay.add({ kind: 'pull', title, body, labels, head, base, isDraft, over }),
      );
      show(
        `open the ${isDraft ? 'draft ' : ''}pull request ${describe(pull)}, from ${head} into ${base}`,
        body,
      );
      return pull;
    },

    branchContains: (branch, source) => real.branchContains(branch, source),
    addsSecret: ({ gitFolder, commit }) => outgoing.addsSecret(gitFolder, commit),
    async pushBranch(branch, source) {
      const copy = await branches.open(branch);
      await pushCommit(copy, source, outgoing.inspectCommit);
      show(`push ${source.commit} to the branch ${branch}`, `git -C '${copy.remote}' show ${copy.branch}`);
    },
    async commitToBranch(branch, commit) {
      await commitOnRemote(await branches.open(branch), async () => ({ ...commit, filter: outgoing.redact }));
      const paths = Object.keys({ ...commit.files, ...commit.copies });
      const rest = paths.length > PATHS_SHOWN ? [`and ${paths.length - PATHS_SHOWN} more`] : [];
      show(
        `commit "${commit.message}" to the branch ${branch}`,
        [...paths.slice(0, PATHS_SHOWN), ...rest].join('\n'),
      );
    },
    async readBranchFile(branch, path) {
      const source = await branches.find(branch);
      return source && readRemoteFile(source, path);
    },
    async readBranchFiles(branch, wanted) {
      const source = await branches.find(branch);
      return source ? readRemoteFiles(source, wanted) : {};
    },
    listBranches: (prefix) => branches.list(prefix),
    async deleteBranch(branch) {
      if (await branches.delete(branch)) show(`delete the branch ${branch}`);
    },
    branchUrl: (branch) => real.branchUrl(branch),

    readWikiPage: async (page) =>
      pageAfterWrites(real.wikiPageUrl(page), await real.readWikiPage(page), await overlay.read()),
    editWikiPage: (name, { change }) =>
      withLock('previewed wiki', async () => {
        const page = real.wikiPageUrl(name);
        const over = await real.readWikiPage(name);
        const before = pageAfterWrites(page, over, await overlay.read());
        const text = outgoing.page(before, change(before));
        if (text === before) return;
        await overlay.add({ kind: 'page', page, text, over });
        show(`edit ${page}`, await diffOf(before ?? '', text));
      }),
    wikiPageUrl: (page) => real.wikiPageUrl(page),
  };
}

async function diffOf(before: string, after: string): Promise<string> {
  const { createPatch } = await import('diff');
  const patch = createPatch('', before, after, undefined, undefined, { context: 2 });
  return patch.slice(patch.indexOf('@@'));
}
