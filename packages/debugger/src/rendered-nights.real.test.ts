import { expect, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { inBrowser, scriptedBrowser } from '../../runner/src/testing/scripted-browser.ts';
import { page, RIGHT_DOCS, RIGHT_PAGE, scriptedNight, type Move } from './testing/scripted-night.ts';

const about = { specifier: 'ui', name: 'Toast' };

test.each(['fix', 'validate'])(
  'a browser that dies during the %s costs no attempt and no verdict',
  async (phase) => {
    const { state, preview } = scriptedBrowser();
    let dies = true;
    const step = (move: Move) => () => {
      state.isDead = dies;
      return move;
    };
    const { run, debug, requestsIn, nightIssues } = await scriptedNight(
      { [phase]: step(phase === 'fix' ? RIGHT_DOCS : RIGHT_PAGE) },
      { preview, journalFolder: tempFolder() },
    );
    await run();
    await expect(debug()).rejects.toThrow('The browser stopped working');
    expect(await nightIssues()).toMatchObject([{ state: 'open' }]);

    [dies, state.isDead] = [false, false];
    expect((await debug()).failures).toMatchObject([{ outcome: 'fixed', attempts: [expect.any(String)] }]);
    expect([requestsIn('reproduce').length, requestsIn('validate').length]).toEqual([3, 3]);
  },
);

test('a fixer learns that a probe failed, but not what it looks for', async () => {
  const { preview } = scriptedBrowser(({ files }) => ({
    findings: files['src/page.tsx'].includes('duration') ? [inBrowser('probe:see-grand-total')] : [],
    passedSteps: files['src/page.tsx'].includes('duration') ? [] : ['probe:see-grand-total'],
  }));
  const { night, requestsIn } = await scriptedNight({}, { preview });
  expect((await night()).failures).toMatchObject([{ verdict: 'regressed' }]);
  const { task } = requestsIn('fix')[1];
  expect(task).toContain('probe:… is new');
  expect(task).not.toContain('grand-total');
});

test('a rule that two exports break is told of both, the commoner first', async () => {
  const inChip = { about: { ...about, name: 'Chip' }, evidence: '<Chip />' };
  const findings = [inChip, { about }, { about, line: 3 }].map((place) => inBrowser('a11y:label', place));
  const { night, trackerComments } = await scriptedNight(
    { run: RIGHT_PAGE, reproduce: RIGHT_PAGE },
    { preview: scriptedBrowser(() => ({ findings })).preview },
  );
  expect((await night()).failures).toMatchObject([
    { example: { about }, reason: expect.stringContaining('also showed in `Chip`') },
  ]);
  expect((await trackerComments())[0]).toMatch(/Toast[^]*And in .*Chip[^]*<Chip \/>/);
});

test('a guide that another target has is a fix for what the browser finds', async () => {
  const { preview } = scriptedBrowser(({ files }) => ({
    findings: files['src/page.tsx'].includes('{0}') ? [inBrowser('runtime:RangeError:Toast', { about })] : [],
  }));
  const throws = page('<Toast body="Saved" duration={0} />');
  const { night, forge } = await scriptedNight(
    { run: throws, reproduce: throws, fix: { 'main/README.md': 'Use ui well.\n' } },
    {
      preview,
      files: { 'main/README.md': '' },
      targets: [{}, { name: 'other', project: 'other', subject: false }],
    },
  );
  expect((await night()).failures).toMatchObject([
    { signature: 'runtime:RangeError:Toast', class: 'setup', verdict: 'resolved', outcome: 'fixed' },
  ]);
  expect((await forge.listPullRequests())[0].body).toContain('runtime:RangeError:Toast');
});
