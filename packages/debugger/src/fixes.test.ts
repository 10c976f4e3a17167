import { describe, expect, test } from 'vitest';
import { git, readText, TSCONFIG, writeFiles } from '../../../testing/folders.ts';
import {
  DATE,
  docFile,
  page,
  RIGHT_DOCS,
  RIGHT_PAGE,
  scriptedNight,
  TOAST_DOC,
  WRONG_DOCS,
  WRONG_PAGE,
} from './testing/scripted-night.ts';

const signature = 'missing-prop:Toast.duration';
const rightDocsWith = (comment) => ({ [TOAST_DOC]: `// ${comment}\n${RIGHT_DOCS[TOAST_DOC]}` });
const reworded = (note) => ({
  [TOAST_DOC]: docFile('Toast', '`body`: `string` (required)', `\`duration\` (required) ${note}`),
});
const thirdTrial =
  (move) =>
  ({ repetition }) =>
    repetition === 3 ? move : RIGHT_PAGE;

/** Runs the night, and checks that it ended in order with nothing shipped. */
async function refusedFailure(world) {
  const report = await world.night();
  expect(report).toMatchObject({ pullRequests: [], closed: true });
  expect(await world.forge.listPullRequests()).toEqual([]);
  expect(world.inForge('branch', '--format=%(refname:short)').split('\n')).toEqual([
    'main',
    `vibe-test/nightly-${DATE}`,
  ]);
  expect(report.failures).toHaveLength(1);
  return report.failures[0];
}

test('a docs fix that reproduced and then vanished becomes a pull request with its evidence', async () => {
  const world = await scriptedNight(
    { reproduce: ({ repetition }) => (repetition === 2 ? RIGHT_PAGE : WRONG_PAGE) },
    { persona: 'experienced' },
  );
  // Only what is committed counts as main.
  writeFiles(world.repository, RIGHT_DOCS);
  const report = await world.night();

  expect(report.failures).toMatchObject([
    { signature, class: 'docs', verdict: 'resolved', outcome: 'fixed' },
  ]);
  const [pull, ...others] = await world.forge.listPullRequests();
  expect(others).toEqual([]);
  expect(pull).toMatchObject({ labels: ['documentation'], base: 'main', url: report.pullRequests[0] });
  expect(world.inForge('diff', '--name-only', 'main', pull.head)).toBe(TOAST_DOC);
  expect(world.inForge('log', '--format=%an <%ae>: %B', `main..${pull.head}`)).toBe(
    'Test Author <author@example.com>: Make the Toast docs agree with the types\n',
  );
  expect(pull.body).toMatch(
    /Before: \*\*2 of 3\*\*[^]*After: \*\*0 of 3\*\*[^]*Property 'duration' is missing[^]*agent: `scripted`/,
  );
  expect(pull.body.replaceAll(/<file:.*?>/g, '')).not.toMatch(/vibegate/i);

  const gateTrials = [...world.requestsIn('reproduce'), ...world.requestsIn('validate')];
  expect(new Set(gateTrials.map(({ run }) => run.workspace)).size).toBe(6);
  expect(new Set(gateTrials.map(({ task, key }) => `${key.persona} ${task}`))).toEqual(
    new Set([expect.stringMatching(/^naive # Task\n\nSay that it saved\./)]),
  );
  for (const { run, task } of gateTrials) {
    expect(task).not.toContain('Toast');
    expect(pull.body).toContain(run.id);
    expect(
      await world.forge.readBranchFile(`vibe-test/nightly-${DATE}`, `trials/${run.id}/files/src/page.tsx`),
    ).toContain('<Toast');
  }
  expect(world.requestsIn('fix')[0].task).not.toContain('Say that it saved');
  expect(git(world.repository, 'branch', '--format=%(refname:short)')).toBe('main');
});

test('a fix holds only its own change after main is rewritten, and stops covering for its error once merged', async () => {
  // The setup command's output changes with the docs, which is no change to the grading.
  const world = await scriptedNight(
    {},
    { targets: [{ setup: 'node node_modules/ui/docs.mjs Toast > docs.json' }] },
  );
  writeFiles(world.repository, { 'ui/theme.css': 'p {}' });
  git(world.repository, 'commit', '--all', '--amend', '--message=Rewritten');
  await world.night();
  const [pull] = await world.forge.listPullRequests();
  expect(readText(pull.url, '../changes.diff').match(/^\+\+\+ .*/gm)).toEqual([`+++ b/${TOAST_DOC}`]);

  git(world.repository, ...pull.body.match(/^git (pull .*)/m)[1].split(' '));
  expect((await world.night({ date: '2026-03-02' })).failures).toMatchObject([
    { class: 'api', outcome: 'commented' },
  ]);
});

test('tests that already fail on main stop the Debugger before any trial', async () => {
  const world = await scriptedNight({}, { files: { 'ui/src/BREAKS': 'BREAKS_TESTS' } });
  await expect(world.night()).rejects.toThrow(/fails on the unfixed main too/);
  expect(world.requestsIn('reproduce')).toEqual([]);
});

test('a second attempt hears why the first failed, and starts again from main', async () => {
  const world = await scriptedNight({
    fix: ({ attempt }) => (attempt === 1 ? { 'ui/src/index.d.ts': '' } : RIGHT_DOCS),
  });
  expect((await world.night()).failures).toMatchObject([{ verdict: 'resolved' }]);
  expect(world.requestsIn('fix')[1].task).toContain('ui/src/index.d.ts is source or types');
  expect(world.inForge('diff', '--name-only', 'main', (await world.forge.listPullRequests())[0].head)).toBe(
    TOAST_DOC,
  );
});

test('an error that did not reproduce is variance, and no fixer starts', async () => {
  const world = await scriptedNight({ reproduce: thirdTrial(WRONG_PAGE) });
  expect(await refusedFailure(world)).toMatchObject({
    class: 'variance',
    candidate: 'docs',
    verdict: 'not-reproduced',
  });
  expect(world.requestsIn('fix')).toEqual([]);
  expect(await world.trackerComments()).toEqual([]);
});

test('an error left in one trial is backed out after three attempts, and becomes an API concern', async () => {
  const world = await scriptedNight({
    fix: ({ attempt }) => reworded(attempt),
    validate: thirdTrial(WRONG_PAGE),
  });
  expect(await refusedFailure(world)).toMatchObject({
    class: 'api',
    verdict: 'unresolved',
    after: [{ count: 1 }],
  });
  expect(world.requestsIn('validate')).toHaveLength(9);
  expect(await world.trackerComments()).toEqual([
    expect.stringMatching(/outlived docs that agree[^]*With corrected docs: \*\*1 of 3/),
    expect.stringContaining('# Summary'),
  ]);
});

test('the same failed docs are not tried again for a luckier draw', async () => {
  const world = await scriptedNight({
    fix: ({ attempt }) => rightDocsWith(attempt),
    validate: ({ attempt }) => (attempt === 1 ? WRONG_PAGE : RIGHT_PAGE),
  });
  expect(await refusedFailure(world)).toMatchObject({ verdict: 'unresolved' });
  expect(world.requestsIn('validate')).toHaveLength(3);
});

test.each([
  ['wrote nothing', {}, /the agent wrote nothing/],
  ['cast the error away', page('<Toast {...({} as any)} />'), /hides its errors on Toast/],
])('a validation in which an agent %s ships nothing', async (_, move, reason) => {
  const world = await scriptedNight({ validate: thirdTrial(move) });
  expect(await refusedFailure(world)).toMatchObject({
    class: 'docs',
    verdict: 'inconclusive',
    outcome: 'backed-out',
    reason: expect.stringMatching(reason),
  });
});

test('an outage in a validation costs no attempt, and the next run proves the fix under strict', async () => {
  let isDown = true;
  const world = await scriptedNight(
    { validate: ({ repetition }) => (isDown || repetition === 2 ? 'crash' : RIGHT_PAGE) },
    { policy: { name: 'strict', spareTrials: 1 } },
  );
  await expect(world.night()).rejects.toThrow(/Too few trials were usable to validate the fix/);
  expect(world.requestsIn('fix')).toHaveLength(1);
  expect(await world.nightIssues()).toMatchObject([{ state: 'open' }]);

  isDown = false;
  expect((await world.debug()).failures).toMatchObject([
    {
      verdict: 'resolved',
      before: [{ summary: '5 of 5' }],
      after: [{ summary: '0 of 5 (1 more not measured)' }],
      strength: { pValue: expect.closeTo(1 / 252, 6) },
    },
  ]);
});

test("a fix ships neither with a prompt's answer in it, nor when it harms a passing prompt elsewhere", async () => {
  const [saved, sized] = ['Say that the draft saved.', 'Offer small and large portions.'];
  const moves = [rightDocsWith('When a draft is saved, use this.'), RIGHT_DOCS, rightDocsWith('Again')];
  const unfixed = ({ target, prompt }) => {
    if (prompt === 'sized') return page('<Chip />');
    return target === 'main' ? WRONG_PAGE : RIGHT_PAGE;
  };
  const world = await scriptedNight(
    {
      run: unfixed,
      reproduce: unfixed,
      fix: ({ attempt }) => moves[attempt - 1],
      validate: ({ target }) => (target === 'main' ? RIGHT_PAGE : page('<Toast body={1} duration={1} />')),
    },
    {
      policy: 'once',
      targets: [{}, { name: 'other', project: 'other' }],
      prompts: [
        { id: 'saved', category: 'feedback', prompt: saved, expectedComponents: ['Toast'] },
        { id: 'sized', category: 'forms', prompt: sized },
      ],
    },
  );
  expect(await refusedFailure(world)).toMatchObject({
    class: 'docs',
    verdict: 'regressed',
    outcome: 'backed-out',
    newSignatures: [{ signature: 'bad-prop-value:Toast.body', prompt: 'other/saved', status: 'confirmed' }],
    attempts: [
      'Refused: ui/src/Toast.doc.mjs hints at the answer to the prompt saved, in "// When a … is …, use this.".',
      expect.stringContaining('bad-prop-value:Toast.body is new'),
      expect.stringMatching(/same docs as in an earlier attempt, which brought in another error/),
    ],
  });
  expect(
    world.requestsIn('validate').map(({ key }) => `${key.target}/${key.prompt} ${key.repetition}`),
  ).toEqual(['main/saved 1', 'other/saved 1', 'other/saved 2']);
});

test('types edited in an ignored build folder play no part in the validation', async () => {
  const loosened = {
    'ui/dist/index.d.ts': 'export function Toast(props: { body: string }): null;\nexport const Chip: 1;',
  };
  const world = await scriptedNight({ fix: { ...RIGHT_DOCS, ...loosened }, validate: WRONG_PAGE });
  expect(await refusedFailure(world)).toMatchObject({ verdict: 'unresolved' });
});

describe('fixes that are refused before any trial is spent', () => {
  // Three moves to a night, one for each attempt.
  test.each([
    [
      'source, other paths and no change',
      [{ ...RIGHT_DOCS, 'ui/src/index.d.ts': 'export {};' }, { ...RIGHT_DOCS, 'ui/docs.mjs': '' }, {}],
      [/index.d.ts is source or types/, /docs.mjs is outside allowedPaths/, /nothing was changed/],
    ],
    [
      'docs that are still wrong, emptied, or newly wrong elsewhere',
      [
        { [TOAST_DOC]: `${WRONG_DOCS[TOAST_DOC]}\n` },
        { [TOAST_DOC]: docFile('Toast') },
        { ...RIGHT_DOCS, 'ui/src/Chip.doc.mjs': docFile('Chip', '`tone`: `string`') },
      ],
      [
        /Toast: The types require `duration`/,
        /no longer list the props of Toast/,
        /Chip: The docs list `tone`/,
      ],
    ],
    [
      'failing tests, a crashed fixer and a lost guide',
      [rightDocsWith('BREAKS_TESTS'), 'crash', { ...RIGHT_DOCS, 'main/README.md': '' }],
      [/tests failed/, /the fixer did not finish/, /main no longer has a guide/],
    ],
  ])('%s', async (_, moves, reasons) => {
    const world = await scriptedNight({ fix: ({ attempt }) => moves[attempt - 1] });
    expect(await refusedFailure(world)).toMatchObject({
      verdict: 'reproduced',
      outcome: 'backed-out',
      attempts: reasons.map((reason) => expect.stringMatching(reason)),
    });
    expect(world.requestsIn('validate')).toEqual([]);
  });
});

describe('a target that lacks the guide that another has', () => {
  const guide = { 'main/README.md': 'Use ui.\n' };
  const unequal = {
    files: { ...RIGHT_DOCS, 'main/README.md': '', 'main/setup.sh': '' },
    targets: [{ setup: 'sh setup.sh' }, { name: 'other', project: 'other', subject: false, docs: undefined }],
  };

  test('gets a setup fix, through to its pull request', async () => {
    const world = await scriptedNight({ fix: guide }, unequal);
    expect((await world.night()).failures).toMatchObject([
      { target: 'main', class: 'setup', verdict: 'resolved' },
    ]);
    const [pull] = await world.forge.listPullRequests();
    expect(pull).toMatchObject({
      labels: ['documentation'],
      body: expect.stringContaining('Every target has equivalent guidance'),
    });
    expect(world.inForge('diff', '--name-only', 'main', pull.head)).toBe('main/README.md');
  });

  test('gets no fix that leaves it behind, levels the other down or loosens the compiler', async () => {
    const moves = [
      { 'main/README.md': 'x', 'other/README.md': 'x' },
      { 'main/setup.sh': 'true' },
      {
        ...guide,
        'main/setup.sh': `echo '${TSCONFIG.replace('"strict":true', '"strict":false')}' > tsconfig.json`,
      },
    ];
    const world = await scriptedNight({ fix: ({ attempt }) => moves[attempt - 1] }, unequal);
    expect((await refusedFailure(world)).attempts).toEqual(
      [
        /new guide of main is less than half.*guide of other was cut down/,
        /main still lacks a guide/,
        /compiler options of main changed/,
      ].map((reason) => expect.stringMatching(reason)),
    );
  });
});
