import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import type { Comment, Forge, Issue, PullRequest } from './forge.ts';
import { git } from './git.ts';
import { createEntry, formatMeta, listEntries, readEntry } from './local-entries.ts';
import { commitOnRemote, readRemoteFile, readRemoteFiles } from './remote-branch.ts';

const issueMeta = z.object({
  title: z.string(),
  labels: z.array(z.string()),
  state: z.enum(['open', 'closed']),
});
const pullRequestMeta = issueMeta.extend({ head: z.string(), base: z.string() });
const WIKI_BRANCH = 'main';

/** A forge in a folder. Opening and reading create nothing; the first write does. */
export function openLocalForge(folder: string): Forge {
  const root = resolve(folder);
  const issues = join(root, 'issues');
  const pulls = join(root, 'pulls');
  const code = join(root, 'code.git');
  const wiki = { remote: join(root, 'wiki.git'), branch: WIKI_BRANCH };
  const wikiClone = join(root, 'wiki');

  const readIssue = (number: number): Promise<Issue> => readEntry(issues, number, issueMeta);
  const readPullRequest = (number: number): Promise<PullRequest> => readEntry(pulls, number, pullRequestMeta);
  const issueFolder = (number: number): string => {
    const path = join(issues, String(number));
    if (!existsSync(path)) throw new Error(`The local forge in ${root} has no issue ${number}.`);
    return path;
  };
  const readComment = async (issue: number, number: number): Promise<Comment> => {
    const { body, url } = await readEntry(join(issueFolder(issue), 'comments'), number, z.object({}));
    return { body, url };
  };
  // As on GitHub, issues and pull requests share one run of numbers.
  const lastNumber = async (): Promise<number> =>
    Math.max(0, ...(await listEntries(issues)), ...(await listEntries(pulls)));

  return {
    isReal: false,

    async listIssues({ label }) {
      const all = await mapInTurn(await listEntries(issues), readIssue);
      return all.filter((issue) => issue.labels.includes(label));
    },
    async getIssue(number) {
      return existsSync(join(issues, String(number))) ? readIssue(number) : null;
    },
    async createIssue({ title, labels, body }) {
      const meta = { title, labels, state: 'open' };
      return readIssue(
        await createEntry(issues, { meta, files: { 'body.md': body }, after: await lastNumber() }),
      );
    },
    async closeIssue(number) {
      const metaFile = join(issueFolder(number), 'meta.json');
      const { title, labels } = await readIssue(number);
      // Its own write ignores a short count, and on a full disk would put half a file in place.
      await writeFileAtomic(metaFile, '', {
        tmpfileCreated: (temporary) => writeFile(temporary, formatMeta({ title, labels, state: 'closed' })),
      });
    },
    async listComments(issue) {
      const numbers = await listEntries(join(issueFolder(issue), 'comments'));
      return mapInTurn(numbers, (number) => readComment(issue, number));
    },
    async addComment(issue, body) {
      const entry = { meta: {}, files: { 'body.md': body } };
      return readComment(issue, await createEntry(join(issueFolder(issue), 'comments'), entry));
    },

    async listPullRequests() {
      return mapInTurn(await listEntries(pulls), readPullRequest);
    },
    async openPullRequest({ title, labels, body, head, base, baseCommit }) {
      const diff = await git(['diff-tree', '--patch', baseCommit, `refs/heads/${head}`], { cwd: code });
      const meta = { title, labels, state: 'open', head, base };
      const files = { 'body.md': body, 'changes.diff': diff };
      return readPullRequest(await createEntry(pulls, { meta, files, after: await lastNumber() }));
    },

    async pushBranch(branch, { gitFolder, commit }) {
      await ensureBareRepository(code);
      await git(['push', '--quiet', code, `${commit}:refs/heads/${branch}`], { cwd: gitFolder });
    },
    async commitToBranch(branch, commit) {
      await ensureBareRepository(code);
      await commitOnRemote({ remote: code, branch }, async () => commit);
    },
    async readBranchFile(branch, path) {
      return existsSync(code) ? readRemoteFile({ remote: code, branch }, path) : null;
    },
    async readBranchFiles(branch, wanted) {
      return existsSync(code) ? readRemoteFiles({ remote: code, branch }, wanted) : {};
    },
    branchUrl: (branch) => `${pathToFileURL(code).href}#${branch}`,

    async readWikiPage(page) {
      return existsSync(wiki.remote) ? readRemoteFile(wiki, `${page}.md`) : null;
    },
    async editWikiPage(page, { change, message, author }) {
      const path = `${page}.md`;
      await ensureBareRepository(wiki.remote);
      await commitOnRemote(wiki, async (read) => ({
        files: { [path]: change(await read(path)) },
        message,
        author,
      }));
      await refreshClone(wiki.remote, wikiClone);
    },
    wikiPageUrl: (page) => join(wikiClone, `${page}.md`),
  };
}

async function ensureBareRepository(folder: string): Promise<void> {
  if (existsSync(join(folder, 'HEAD'))) return;
  await mkdir(folder, { recursive: true });
  await git(['init', '--quiet', '--bare', '--initial-branch=main'], { cwd: folder });
  // CI checks out shallow clones, and branches pushed from one are refused without this.
  await git(['config', 'receive.shallowUpdate', 'true'], { cwd: folder });
}

/** Keeps a readable copy of the wiki. Edits that someone made there are kept, and left for them to merge. */
async function refreshClone(remote: string, clone: string): Promise<void> {
  if (!existsSync(clone)) {
    await git(['clone', '--quiet', remote, clone], { cwd: remote });
    return;
  }
  await git(['pull', '--quiet', '--ff-only', remote, WIKI_BRANCH], {
    cwd: clone,
    env: { GIT_DIR: join(clone, '.git') },
  }).catch(() =>
    process.emitWarning(`${clone} has edits of its own, so it was not updated. Commit, pull and push there.`),
  );
}

/** One at a time, because years of nights would pass the limit on open files. */
async function mapInTurn<Result>(
  numbers: readonly number[],
  read: (number: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const number of numbers) results.push(await read(number));
  return results;
}
