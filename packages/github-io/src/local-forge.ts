import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import type { Comment, Forge, Issue, PullRequest } from './forge.ts';
import { git } from './git.ts';
import { createEntry, formatMeta, listEntries, readEntry } from './local-entries.ts';
import { withLocalLock } from './local-lock.ts';
import { isBareRepository, prepareBareRepository } from './local-repository.ts';
import { refreshClone } from './local-wiki-clone.ts';
import { createWriter, locksOf, replaceFile } from './local-writes.ts';
import { commitOnRemote, readRemoteFile, readRemoteFiles } from './remote-branch.ts';

const issueMeta = z.object({
  title: z.string(),
  labels: z.array(z.string()),
  state: z.enum(['open', 'closed']),
});
const pullRequestMeta = issueMeta.extend({
  head: z.string(),
  base: z.string(),
  isDraft: z.boolean().optional(),
});
const WIKI_BRANCH = 'main';

/** A forge in a folder. Opening and reading create nothing; the first write does. */
export function openLocalForge(folder: string): Forge {
  const root = resolve(folder);
  const issues = join(root, 'issues');
  const pulls = join(root, 'pulls');
  const code = join(root, 'code.git');
  const wiki = { remote: join(root, 'wiki.git'), branch: WIKI_BRANCH };
  const wikiClone = join(root, 'wiki');
  const write = createWriter(root);

  const readIssue = (number: number): Promise<Issue> => readEntry(issues, number, issueMeta);
  const readPullRequest = (number: number): Promise<PullRequest> => readEntry(pulls, number, pullRequestMeta);
  const issueFolder = (number: number): string => {
    const path = join(issues, String(number));
    if (!existsSync(path)) throw new Error(`The local forge in ${root} has no issue ${number}.`);
    return path;
  };
  const readComment = async (issue: number, number: number): Promise<Comment> => {
    const { body, url } = await readEntry(join(issueFolder(issue), 'comments'), number, z.object({}));
    return { id: number, body, url };
  };
  // As on GitHub, issues and pull requests share one run of numbers.
  const lastNumber = async (): Promise<number> =>
    Math.max(0, ...(await listEntries(issues)), ...(await listEntries(pulls)));

  const changeMeta = (number: number, change: (entry: Issue) => Partial<Issue>): Promise<void> =>
    write(async (draft) => {
      const isPullRequest =
        !existsSync(join(issues, String(number))) && existsSync(join(pulls, String(number)));
      const path = isPullRequest ? join(pulls, String(number)) : issueFolder(number);
      const schema = isPullRequest ? pullRequestMeta : issueMeta;
      const entry = await (isPullRequest ? readPullRequest : readIssue)(number);
      await replaceFile(
        join(path, 'meta.json'),
        formatMeta(schema.parse({ ...entry, ...change(entry) })),
        draft,
      );
    });
  const writeCode = (work: () => Promise<unknown>): Promise<void> =>
    write(async (draft) => {
      await prepareBareRepository(code, draft);
      await work();
    });

  return {
    isReal: false,

    withLock: (name, work) => withLocalLock(locksOf(root), `work ${name}`, work),

    async listIssues({ label }) {
      const all = await mapInTurn(await listEntries(issues), readIssue);
      return all.filter((issue) => issue.labels.includes(label));
    },
    async getIssue(number) {
      return existsSync(join(issues, String(number))) ? readIssue(number) : null;
    },
    createIssue: ({ title, labels, body }) =>
      write(async (draft) => {
        const entry = {
          meta: { title, labels, state: 'open' },
          files: { 'body.md': body },
          after: await lastNumber(),
        };
        return readIssue(await createEntry(issues, entry, draft));
      }),
    closeIssue: (number) => changeMeta(number, () => ({ state: 'closed' })),
    addLabels: (number, added) =>
      changeMeta(number, ({ labels }) => ({ labels: [...new Set([...labels, ...added])] })),
    async listComments(issue) {
      const numbers = await listEntries(join(issueFolder(issue), 'comments'));
      return mapInTurn(numbers, (number) => readComment(issue, number));
    },
    addComment: (issue, body) =>
      write(async (draft) => {
        const entry = { meta: {}, files: { 'body.md': body } };
        return readComment(issue, await createEntry(join(issueFolder(issue), 'comments'), entry, draft));
      }),
    editComment: (issue, { id }, body) =>
      write(async (draft) => {
        const file = join(issueFolder(issue), 'comments', String(id), 'body.md');
        if (!existsSync(file)) {
          throw new Error(`Issue ${issue} of the local forge in ${root} has no comment ${id}.`);
        }
        await replaceFile(file, body, draft);
      }),

    async listPullRequests() {
      return mapInTurn(await listEntries(pulls), readPullRequest);
    },
    openPullRequest: ({ title, labels, body, head, base, baseCommit, isDraft }) =>
      write(async (draft) => {
        const diff = await git(['diff-tree', '--patch', baseCommit, `refs/heads/${head}`], { cwd: code });
        const meta = { title, labels, state: 'open', head, base, ...(isDraft && { isDraft }) };
        const files = { 'body.md': body, 'changes.diff': diff };
        return readPullRequest(await createEntry(pulls, { meta, files, after: await lastNumber() }, draft));
      }),

    pushBranch: (branch, { gitFolder, commit }) =>
      writeCode(() => git(['push', '--quiet', code, `${commit}:refs/heads/${branch}`], { cwd: gitFolder })),
    commitToBranch: (branch, commit) =>
      writeCode(() => commitOnRemote({ remote: code, branch }, async () => commit)),
    async listBranches(prefix) {
      if (!isBareRepository(code)) return [];
      const names = await git(['for-each-ref', '--format=%(refname:strip=2)', 'refs/heads'], { cwd: code });
      return names.split('\n').filter((name) => name !== '' && name.startsWith(prefix));
    },
    deleteBranch: (branch) =>
      writeCode(() => git(['update-ref', '-d', `refs/heads/${branch}`], { cwd: code })),
    async readBranchFile(branch, path) {
      return isBareRepository(code) ? readRemoteFile({ remote: code, branch }, path) : null;
    },
    async readBranchFiles(branch, wanted) {
      return isBareRepository(code) ? readRemoteFiles({ remote: code, branch }, wanted) : {};
    },
    branchUrl: (branch) => `${pathToFileURL(code).href}#${branch}`,

    async readWikiPage(page) {
      return isBareRepository(wiki.remote) ? readRemoteFile(wiki, `${page}.md`) : null;
    },
    editWikiPage: (page, { change, message, author }) =>
      write(async (draft) => {
        const path = `${page}.md`;
        await prepareBareRepository(wiki.remote, draft);
        await commitOnRemote(wiki, async (read) => ({
          files: { [path]: change(await read(path)) },
          message,
          author,
        }));
        await refreshClone(wiki, wikiClone, draft);
      }),
    wikiPageUrl: (page) => join(wikiClone, `${page}.md`),
  };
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
