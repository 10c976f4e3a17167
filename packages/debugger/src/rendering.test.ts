import { expect, test } from 'vitest';
import { inBrowser, scriptedBrowser } from '../../runner/src/testing/scripted-browser.ts';
import { findLeaks } from './find-leaks.ts';
import { debugNight, gateRefs } from './index.ts';
import { page, RIGHT_PAGE, scriptedNight } from './testing/scripted-night.ts';

const about = { specifier: 'ui', name: 'Toast' };
const OWN_PAGE = page('<input />');
const browser = () =>
  scriptedBrowser(({ files }) => ({
    findings: files['src/page.tsx'].includes('<input')
      ? [inBrowser('a11y:label')]
      : [inBrowser('a11y:label', { about: { ...about, name: /<(\w+)/.exec(files['src/page.tsx'])?.[1] } })],
  }));

test("the library's breach of a rule is neither buried nor confirmed by the agents' own, or another export's", async () => {
  const prompts = ['own', 'saved'].map((id) => ({ id, category: 'forms', prompt: 'Say that it saved.' }));
  const { night } = await scriptedNight(
    {
      run: ({ prompt }) => (prompt === 'own' ? OWN_PAGE : RIGHT_PAGE),
      reproduce: ({ repetition }) => (repetition === 1 ? OWN_PAGE : page('<Chip />')),
    },
    { prompts, preview: browser().preview },
  );
  expect((await night()).failures).toMatchObject([
    {
      candidate: 'api',
      prompts: ['saved'],
      example: { about },
      verdict: 'not-reproduced',
      before: [{ count: 0 }],
    },
  ]);
});

test('with rendering off, what a browser found gets no verdict and costs no trial', async () => {
  const { run, settings, context, requestsIn } = await scriptedNight(
    { run: RIGHT_PAGE },
    { preview: browser().preview },
  );
  await run();
  const off = { ...settings, preview: undefined };
  expect(await debugNight(off, context)).toMatchObject({
    failures: [{ class: 'api', verdict: null, reason: expect.stringContaining('it takes a browser') }],
    notMeasured: [expect.stringContaining('the gate did not')],
  });
  await expect(gateRefs(off, { signature: 'a11y:label', prompts: ['saved'] }, context)).rejects.toThrow(
    '"preview": true',
  );
  await expect(
    gateRefs(settings, { signature: 'probe:see-saved', prompts: ['saved'] }, context),
  ).rejects.toThrow('saved has none');
  expect(requestsIn('reproduce')).toEqual([]);
});

test.each([
  ['Label the button "Clear all", then show "Nothing left".', true],
  ['Give it a Save button, and an Undo one.', false],
  ['A label such as "Clear all" fits.', false],
])('the fix %j teaches the probe: %s', (after, isLeak) => {
  const probe = [
    { click: 'Save', role: 'button' },
    { click: 'Undo' },
    { click: 'Clear all' },
    { see: ['Nothing left', 'Inbox'] },
  ];
  const prompts = [{ id: 'inbox', category: 'data', prompt: 'List my mail.', probe }];
  expect(findLeaks([{ source: 'README.md', before: '', after }], prompts)).toEqual(
    isLeak ? ['README.md teaches what the probe of the prompt inbox looks for.'] : [],
  );
});

test('the Debugger alone says that the night was not rendered', async () => {
  const { night } = await scriptedNight({ run: RIGHT_PAGE });
  expect((await night()).notMeasured).toEqual([expect.stringContaining('Rendering was not measured')]);
});
