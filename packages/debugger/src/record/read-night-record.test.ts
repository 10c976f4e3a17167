import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { redactForPublishing } from '@vibegate/github-io/internal';
import { resultsBranch } from '@vibegate/results';
import { formatSpending, nightFiles, nightTitle, SPENDING_FILE } from '@vibegate/results/internal';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../../testing/folders.ts';
import { closeNight } from '../close-night.ts';
import { saveReports } from '../saved-reports.ts';
import { readNightRecord } from './read-night-record.ts';

const DATE = '2026-03-20';
const TONE = 'bad-prop-value:Toast.tone="`odd`"';

const finding = (signature) => ({
  file: 'page.tsx',
  line: 2,
  code: 'TS2322',
  signature,
  message: 'Wrong.',
  evidence: 'tone',
  about: null,
});
const trial = (id, more = {}) => ({
  id,
  phase: 'run',
  attempt: 1,
  target: 'ui',
  prompt: 'saved',
  persona: 'naive',
  repetition: 1,
  docsHash: 'a',
  agent: 'scripted',
  replayed: false,
  outcome: 'completed',
  reason: null,
  isEmpty: false,
  findings: [],
  uses: [],
  masked: [],
  scores: null,
  ...more,
});
const nightOf = (date, trials) => ({
  version: 1,
  date,
  library: 'ui',
  commit: 'c',
  agent: 'scripted',
  replayed: false,
  targets: [{ name: 'ui', subject: true }],
  prompts: [],
  trials,
});
const reportOf = (signature) => ({
  signature,
  target: 'ui',
  prompts: ['saved'],
  class: 'docs',
  reason: 'The docs name `tone`.',
  verdict: 'unresolved',
  outcome: 'backed-out',
  example: finding(signature),
  accepted: null,
  before: [],
  after: [],
  attempts: ['It stayed.\n\n### `planted` on `ui`\n\nClass `docs`, not gated, fixed. `No`'],
  pullRequest: null,
  diff: '+a fix',
});

/** A forge in memory, which the Debugger's own code posts to. */
function world(runs = {}) {
  const [issues, comments, branches, requests] = [[], [], {}, []];
  const forge = {
    listIssues: async ({ label }) => (label === 'vibe-test-nightly' ? issues : []),
    listComments: async (number) => (requests.push(number), comments[number]),
    addComment: async (number, body) => comments[number].push({ body, url: 'comment', isTrusted: true }),
    closeIssue: async (number) => (issues[number].state = 'closed'),
    listPullRequests: async () => [],
    commitToBranch: async (branch, { files }) => Object.assign(branches[branch], files),
    readBranchFile: async (branch, path) => branches[branch]?.[path] ?? null,
    readBranchFiles: async (branch, isWanted) =>
      Object.fromEntries(Object.entries(branches[branch] ?? {}).filter(([path]) => isWanted(path))),
    readWikiPage: async () => '## Overall\n\n| Date |\n|-|\n',
    wikiPageUrl: () => 'ledger',
  };
  const settings = {
    library: { package: 'ui' },
    runsFolder: tempFolder(runs),
    ledger: { dateColumn: 'Date', runColumn: 'Run', overall: { heading: 'Overall', columns: {} } },
  };
  const add = async (date, { signatures = [], trials, ending = 'saved', replayed = false } = {}) => {
    const all = trials ?? [trial('first'), trial('second', { findings: signatures.map(finding) })];
    const branch = resultsBranch(date);
    const written = all.map((each) => ({ trial: each, files: { 'page.tsx': `code of ${each.id}` } }));
    branches[branch] = nightFiles(nightOf(date, all), written);
    const issue = { number: issues.length, title: nightTitle(date), body: '', state: 'open', url: 'issue' };
    issues.push(issue);
    comments.push([]);
    const failures = signatures.map(reportOf);
    const reports =
      ending === 'saved' ? await saveReports(forge, { branch }, failures, 'the night') : undefined;
    const rest = { notMeasured: ['A gap.'], pullRequests: [], trackerComment: null, replayed, reports };
    if (ending !== 'open') await closeNight({ forge, date }, issue, { failures, ...rest });
    return branches[branch];
  };
  const read = (request = {}) => readNightRecord(settings, { forge, ...request });
  return { add, read, forge, comments, requests, runsFolder: settings.runsFolder };
}

test('the latest night is the default, and a date with none is told the dates there are', async () => {
  const { add, read } = world();
  await expect(read()).rejects.toThrow('There is no night on the forge');
  await add(DATE);
  await add('2026-03-01');
  expect(await read()).toMatchObject({ date: DATE, failures: [], notMeasured: [] });
  await expect(read({ date: '2026-03-02' })).rejects.toThrow(`The nights are: 2026-03-01, ${DATE}.`);
});

test("a night is unfinished until a trusted author's comment closes it", async () => {
  const { add, read, comments } = world();
  await add(DATE, { signatures: [TONE] });
  expect((await read()).failures).toMatchObject([{ diff: '+a fix', example: { trial: 'second' } }]);
  comments[0][0].isTrusted = false;
  expect((await read()).failures).toBeNull();
});

test('a night that saved no reports is told from its closing comment', async () => {
  const { add, read } = world();
  await add(DATE, { signatures: [TONE], ending: 'unsaved' });
  const { signature, reason, verdict, outcome } = reportOf(TONE);
  expect(await read()).toMatchObject({
    failures: [{ signature, reason, verdict, outcome, diff: null, example: { trial: 'second' } }],
    notMeasured: ['A gap.', expect.stringContaining("only the closing comment's summary")],
  });
});

test('reports that were changed on the branch are not believed', async () => {
  const { add, read } = world();
  const files = await add(DATE, { signatures: [TONE] });
  const path = Object.keys(files).find((each) => each.startsWith('reports/'));
  files[path] = files[path].replace('backed-out', 'fixed');
  const { failures, notMeasured } = await read();
  expect(failures).toMatchObject([{ outcome: 'backed-out', diff: null }]);
  expect(notMeasured[0]).toContain('were changed there');
});

test('a damaged trial costs only its own entry, and is named', async () => {
  const { add, read } = world();
  const files = await add(DATE, { trials: ['whole', 'torn', 'gone', 'odd', '..'].map((id) => trial(id)) });
  files['trials/torn/trial.json'] = '{';
  delete files['trials/gone/trial.json'];
  files['night.json'] = files['night.json'].replace(/("id": "odd",\s+"phase": )"run"/, '$1null');
  const { trials, notMeasured } = await read();
  expect(trials).toMatchObject([{ trial: { id: 'whole' }, files: { 'page.tsx': 'code of whole' } }]);
  expect(notMeasured.map((note) => note.split(' ')[2])).toEqual(['odd', 'torn', 'gone', '..']);
});

test("only regular files in a trial's own folder are its screenshots", async () => {
  const { add, read, runsFolder } = world({
    'own/screenshots/desktop.png': '',
    'untaken/screenshots/desktop.png': '',
  });
  symlinkSync('desktop.png', join(runsFolder, 'own/screenshots/phone.png'));
  symlinkSync('own', join(runsFolder, 'linked'));
  mkdirSync(join(runsFolder, 'inner'));
  symlinkSync('../own/screenshots', join(runsFolder, 'inner/screenshots'));
  const screenshots = ['desktop.png', 'phone.png', '../../own/screenshots/desktop.png'];
  const rendering = { isShown: true, passedSteps: [], screenshots };
  const trials = ['own', 'linked', 'inner', 'elsewhere'].map((id) => trial(id, { rendering }));
  await add(DATE, { trials: [...trials, trial('untaken')] });
  expect((await read()).trials.map((each) => each.screenshots)).toEqual([
    { desktop: join(runsFolder, 'own/screenshots/desktop.png') },
    {},
    {},
    {},
    {},
  ]);
});

test('recurrence counts the 14 nights before, at one request each, and replays apart', async () => {
  const { add, read, requests } = world();
  const special = { 10: { ending: 'open' }, 11: { ending: 'unsaved' }, 12: { replayed: true }, 19: {} };
  for (let day = 21; day >= 1; day -= 1) {
    const signatures = day in special || day <= 5 || day >= 20 ? [TONE] : ['other'];
    await add(`2026-03-${String(day).padStart(2, '0')}`, { signatures, ...special[day] });
  }
  requests.length = 0;
  expect((await read({ date: DATE })).failures).toMatchObject([
    { earlierNights: ['2026-03-10', '2026-03-11', '2026-03-19'], nightsSearched: 13 },
  ]);
  expect(requests).toHaveLength(15);
});

test('a night with no browser is not searched for what only a browser finds', async () => {
  const { add, read } = world();
  const rendering = { isShown: true, passedSteps: [], screenshots: [] };
  await add('2026-03-01');
  await add('2026-03-02', { trials: [trial('shown', { rendering })] });
  await add(DATE, { signatures: ['a11y:label', TONE] });
  expect((await read()).failures).toMatchObject([
    { isFromBrowser: true, nightsSearched: 1 },
    { isFromBrowser: false, nightsSearched: 2 },
  ]);
});

test("the Debugger's spending is read, and is not taken for nothing when it is lost", async () => {
  const { add, read } = world();
  const files = await add(DATE);
  expect((await read()).debuggerSpent).toEqual({ trials: 0, priced: 0, cost: 0 });
  files['trials/gated/trial.json'] = JSON.stringify(trial('gated', { phase: 'reproduce' }));
  const lost = { debuggerSpent: undefined, notMeasured: [expect.stringContaining('leaves out the gate')] };
  expect(await read()).toMatchObject(lost);
  files[SPENDING_FILE] = '{';
  expect(await read()).toMatchObject(lost);
  files[SPENDING_FILE] = formatSpending({ trials: 4, priced: 3, cost: 1.5 });
  expect((await read()).debuggerSpent).toEqual({ trials: 4, priced: 3, cost: 1.5 });
});

test('a night that was not published is redacted as the forge would have done', async () => {
  const secret = 'a-dummy-secret';
  const { read, forge, runsFolder } = world({
    'transcript.txt': `said ${secret}`,
    'only/screenshots/phone.png': '',
  });
  forge.redact = (text) => redactForPublishing(text, [secret]);
  const failed = trial('only', {
    outcome: 'errored',
    reason: secret,
    rendering: { isShown: true, passedSteps: [], screenshots: ['phone.png'] },
  });
  const record = await read({
    unpublished: {
      night: nightOf(DATE, [failed]),
      trials: [{ trial: failed, files: { [`${secret}.tsx`]: secret } }],
      records: { 'trials/only/transcript.txt': join(runsFolder, 'transcript.txt') },
    },
  });
  expect(record).toMatchObject({ failures: null, trials: [{ transcript: 'said [redacted]' }] });
  expect(record.trials[0].screenshots).toEqual({});
  expect(JSON.stringify(record)).not.toContain(secret);
});
