import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadConfig } from '../apps/nightly/src/config/load-config.ts';
import { recording } from '../packages/agents/src/recording.ts';
import { replayAgent } from '../packages/agents/src/replay.ts';
import { debugNight, readNightRecord } from '../packages/debugger/src/index.ts';
import { readMarker } from '../packages/debugger/src/marker.ts';
import { readStoredReports } from '../packages/debugger/src/record/stored-reports.ts';
import { loadReports } from '../packages/debugger/src/saved-reports.ts';
import { openLocalForge } from '../packages/github-io/src/index.ts';
import { openLockRef } from '../packages/github-io/src/lock-ref.ts';
import { openOverlay } from '../packages/github-io/src/preview/overlay.ts';
import { fileDocsIssues } from '../packages/init-prompt-eval/src/report/docs-issues.ts';
import { publish } from '../packages/issue-repro/src/publish.ts';
import { readForgeIssue } from '../packages/issue-repro/src/read-issue.ts';
import { checkPage, readTable } from '../packages/ledger/src/index.ts';
import { readRunDetail } from '../packages/report/src/live/read-run.ts';
import { findStored } from '../packages/report/src/find-stored.ts';
import { parseNight } from '../packages/results/src/index.ts';
import { parseShard, readTrial } from '../packages/results/src/internal.ts';
import { runShard } from '../packages/runner/src/index.ts';
import { openJournal } from '../packages/runner/src/internal.ts';
import { listRuns } from '../packages/runs/src/index.ts';
import { observeRuns } from '../packages/runs/src/internal.ts';
import { claimRun } from '../packages/runs/src/lifecycle/claim-run.ts';
import { findTasks } from '../packages/typecheck-bench/src/load/find-tasks.ts';
import { git, readText, ROOT, snapshot, tempFolder, writeFiles } from './folders.ts';

// Every later release must open these as they are.
const SAMPLES = join(ROOT, 'testing/samples/v1');
const UPGRADE = /has format version 2, and this Vibegate reads up to 1\. Upgrade Vibegate/;
const DATE = '2026-03-02';

const sample = (path) => readText(SAMPLES, path);
const newer = (text) => text.replace(/("version": ?|^<!-- [\w-]+:)1\b/, '$12');
const mapValues = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text, path)]));

function sampleFiles(folder) {
  const paths = readdirSync(join(SAMPLES, folder), { recursive: true }).filter((path) =>
    statSync(join(SAMPLES, folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, sample(join(folder, path))]));
}

const BRANCH = sampleFiles('results-branch');
const POSTS = sampleFiles('forge');
const LEDGER = 'wiki/Vibe-Test-Scores.md';
const { settings } = await loadConfig(join(ROOT, 'apps/nightly/demo/vibegate.config.json'));

/** The demo's finished night, with the files that match in a newer version. No git repository can be a sample. */
function demoForge(newerPath = /^$/) {
  const age = (text, path) => (newerPath.test(path) ? newer(text) : text);
  const { [LEDGER]: ledger, ...posts } = POSTS;
  const folder = tempFolder(mapValues(posts, age));
  const branch = mapValues(BRANCH, age);
  const forge = {
    ...openLocalForge(folder),
    readBranchFiles: async () => branch,
    readBranchFile: async (_branch, path) => branch[path] ?? null,
    readWikiPage: async () => ledger,
    branchUrl: (name) => `file:///tmp/samples/demo/forge/code.git#${name}`,
  };
  return { folder, forge };
}

test('every sample is in the table of formats', () => {
  const table = readText(ROOT, 'docs/formats.md');
  const unlisted = readdirSync(SAMPLES).filter((name) => !table.includes(`testing/samples/v1/${name}`));
  expect(unlisted).toEqual([]);
});

test('a finished night opens whole: its branch, posts, markers and reports', async () => {
  const record = await readNightRecord(settings, { forge: demoForge().forge, date: DATE });
  const trials = Object.entries(BRANCH).filter(([path]) => path.endsWith('trial.json'));
  expect(record.night).toEqual(JSON.parse(BRANCH['night.json']));
  expect(record.trials.map(({ trial }) => ({ version: 1, ...trial }))).toEqual(
    expect.arrayContaining(trials.map(([, text]) => JSON.parse(text))),
  );
  const written = record.trials.flatMap(({ trial: { id }, files, transcript }) => [
    [`trials/${id}/transcript.txt`, transcript],
    ...Object.entries(files).map(([path, text]) => [`trials/${id}/files/${path}`, text]),
  ]);
  expect(Object.fromEntries(written)).toEqual(
    Object.fromEntries(Object.entries(BRANCH).filter(([path]) => /\/files\/|transcript/.test(path))),
  );
  expect(record.debuggerSpent).toEqual(JSON.parse(BRANCH['debugger-spent.json']).spent);
  expect(record.failures.map(({ verdict }) => verdict)).toEqual(['resolved', 'reproduced']);
});

test.each([
  /^night\.json/,
  /^debugger-spent/,
  /^trials\/validate-.*\.json/,
  /^issues\/1\/meta/,
  /^issues\/1\/comments\/1\/body/,
  /^issues\/2\/comments\/1\/body/,
])('a night with a newer %s is refused, and not called damaged', async (path) => {
  await expect(readNightRecord(settings, { forge: demoForge(path).forge, date: DATE })).rejects.toThrow(
    UPGRADE,
  );
});

test.each([/^pulls\/3\/body/, /^issues\/1\/comments\/2\/body/, /^issues\/2\/comments\/1\/body/])(
  'the Debugger posts nothing again where %s has a newer marker',
  async (path) => {
    const { folder, forge } = demoForge(path);
    writeFiles(folder, { 'issues/2/meta.json': POSTS['issues/2/meta.json'].replace('closed', 'open') });
    const posts = () => ['issues', 'pulls'].flatMap((each) => snapshot(join(folder, each)));
    const before = posts();
    const context = { forge, date: DATE, agent: { name: 'none', isReplay: true }, log() {} };
    await expect(debugNight(settings, context)).rejects.toThrow(UPGRADE);
    expect(posts()).toEqual(before);
  },
);

test("each marker opens whole, and a stranger's newer one stops nothing", () => {
  const marked = Object.values(POSTS).filter((body) => body.startsWith('<!--'));
  expect(marked).toHaveLength(4);
  for (const body of marked) {
    const stored = JSON.parse(/\{.*\}/.exec(body)[0]);
    expect(readMarker({ body }, stored.kind)).toEqual(stored);
    expect(readMarker({ body: newer(body), isTrusted: false }, stored.kind)).toBeUndefined();
  }
});

test('the reports behind a post open whole, and newer ones are refused', async () => {
  const marker = readMarker({ body: POSTS['pulls/3/body.md'] }, 'fix');
  const text = BRANCH[`reports/${marker.reports}.json`];
  expect(await loadReports(demoForge().forge, '', marker)).toEqual(JSON.parse(text).reports);

  const later = { reports: createHash('sha256').update(newer(text)).digest('hex').slice(0, 40) };
  await expect(loadReports({ readBranchFile: async () => newer(text) }, '', later)).rejects.toThrow(UPGRADE);
  await expect(readStoredReports({ [`reports/${later.reports}.json`]: newer(text) }, later)).rejects.toThrow(
    UPGRADE,
  );
});

test('a shard opens whole, and a newer one is neither read nor replaced', async () => {
  const text = sample('shard.json');
  expect(parseShard(text, 'shard.json')).toEqual(JSON.parse(text));
  expect(() => parseShard(newer(text), 'shard.json')).toThrow(UPGRADE);
  expect(() => parseNight('{"version":2,"trials":"elsewhere"}', 'night.json')).toThrow(UPGRADE);
  const folder = tempFolder({ '1-of-1/shard.json': newer(text) });
  await expect(runShard(settings, {}, { index: 1, count: 1, folder })).rejects.toThrow(UPGRADE);
});

test('a journal opens whole, also with half a line, and a newer one is refused', () => {
  const [text] = Object.values(sampleFiles('journal'));
  const open = (content) => openJournal(tempFolder({ 'night.jsonl': content }), 'night');
  expect(open(`${text}\n{"tri`)).toMatchObject({ round: DATE, spent: { trials: 1 } });
  expect(() => open('{"version":2,"round":{"name":"a"}}')).toThrow(UPGRADE);
});

test("a run's record, events and result open whole, and a newer run is not begun again", async () => {
  const files = sampleFiles('runs');
  const root = tempFolder(files);
  const [record] = await listRuns(root);
  const stored = (name) => files[`${record.id}/${name}`];
  const claim = (folder) => claimRun(join(folder, record.id), { describe: () => record, reuse: readTrial });
  expect(record).toEqual(JSON.parse(stored('run.json')));
  expect(readRunDetail(observeRuns(root), record, { bytes: 100, lines: 1 }).events).toMatchObject(
    stored('events.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
  expect(await claim(root)).toEqual({ result: JSON.parse(stored('result.json')) });

  const later = tempFolder(mapValues(files, newer));
  const before = snapshot(later);
  await expect(claim(later)).rejects.toThrow(UPGRADE);
  await expect(listRuns(later, { onDamaged() {} })).rejects.toThrow(UPGRADE);
  expect(() => observeRuns(later).list()).toThrow(UPGRADE);
  expect(snapshot(later)).toEqual(before);
});

test('a ledger opens whole', () => {
  expect(checkPage(POSTS[LEDGER]).problems).toEqual([]);
  expect(readTable(POSTS[LEDGER], { table: 'Overall' }).rows).toMatchObject([
    { Date: DATE, Lantern: 91, 'Lantern + Tailwind': null, HTML: 84 },
  ]);
});

test.each(['tuning', 'bench'])('a %s opens whole, and a newer one is refused in any shape', (kind) => {
  const text = sample(`${kind}.json`);
  expect(findStored(join(SAMPLES, `${kind}.json`)).stored).toMatchObject({ [kind]: JSON.parse(text) });
  for (const later of [newer(text), '{ "version": 2 }']) {
    expect(() => findStored(tempFolder({ [`${kind}.json`]: later }))).toThrow(UPGRADE);
  }
});

test('a recording and a generated task open whole, and newer ones are refused', async () => {
  const recordings = sampleFiles('recordings');
  const stored = JSON.parse(Object.values(recordings)[0]);
  expect(recording.parse(stored)).toEqual(stored);
  await expect(replayAgent(tempFolder(recordings))).resolves.toMatchObject({ isReplay: true });
  await expect(replayAgent(tempFolder(mapValues(recordings, newer)))).rejects.toThrow(UPGRADE);

  const task = sample('tasks/task-001/task.json');
  expect(findTasks([join(SAMPLES, 'tasks')])).toMatchObject([
    { ...JSON.parse(task), base: join(SAMPLES, 'tasks/base') },
  ]);
  expect(() => findTasks([tempFolder({ 'task.json': newer(task) })])).toThrow(UPGRADE);
});

test('a docs issue is not filed again, whether its marker is old or newer', async () => {
  const drafts = [{ signature: 'unknown-prop:Button.onTap', title: 'Docs', body: '', url: null }];
  const file = (body) =>
    fileDocsIssues({ listIssues: async () => [{ body, url: 'filed' }] }, '@vibegate/pebble', drafts);
  expect(await file(sample('posts/docs-issue.md'))).toMatchObject([{ url: 'filed' }]);
  await expect(file(newer(sample('posts/docs-issue.md')))).rejects.toThrow(UPGRADE);
});

test("a reproduction's report is posted over its earlier posts, and not beside newer ones", async () => {
  const report = JSON.parse(sample('repro-report.json'));
  const edits = [];
  const forgeWith = (comment, fix) => ({
    getIssue: async () => ({ title: 'A bug', body: '' }),
    listComments: async () => [{ body: comment, url: 'comment' }],
    listPullRequests: async () => [{ body: fix, state: 'open', url: 'fix' }],
    editComment: async (_issue, _comment, body) => edits.push(body),
  });
  const post = (...bodies) =>
    publish({ hashes: { tree: '' } }, { forge: forgeWith(...bodies), issue: 1 }, report, { diff: '' });
  const [comment, fix] = ['repro-comment', 'repro-fix'].map((name) => sample(`posts/${name}.md`));

  expect(await post(comment, fix)).toMatchObject({ comment: 'comment', pullRequest: { url: 'fix' } });
  await expect(post(newer(comment), fix)).rejects.toThrow(UPGRADE);
  await expect(post(comment, newer(fix))).rejects.toThrow(UPGRADE);
  await expect(readForgeIssue(forgeWith(newer(comment)), 1)).rejects.toThrow(UPGRADE);
  expect(edits).toEqual([expect.stringContaining(report.variations[0].script)]);
});

test("a preview's write and a forge's lock open whole, and newer ones are refused", async () => {
  const overlay = openOverlay(tempFolder(), 'https://example.com/a/b');
  const { version: _version, ...write } = JSON.parse(sample('preview-write.json'));
  writeFiles(overlay.folder, { 'writes/1.json': sample('preview-write.json') });
  expect(await overlay.read()).toMatchObject([write]);
  writeFiles(overlay.folder, { 'writes/2.json': newer(sample('preview-write.json')) });
  await expect(overlay.read()).rejects.toThrow(UPGRADE);

  const remote = tempFolder();
  git(remote, 'init', '--quiet', '--bare');
  const lock = openLockRef({ remote }, 'night');
  const holder = JSON.parse(sample('lock.json'));
  const { commit } = await lock.swap(null, holder);
  expect(await lock.read()).toEqual({ commit, holder });
  await lock.swap(commit, { ...holder, version: 2 });
  await expect(lock.read()).rejects.toThrow(UPGRADE);
});
