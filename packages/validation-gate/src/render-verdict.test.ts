import { expect, test } from 'vitest';
import { renderVerdict, reproduce, runGate } from './index.ts';
import { clean, error, scriptedSide, showing, signature } from './testing/scripted-side.ts';

const cases = [{ signature, prompts: ['a'] }];

test('a verdict is rendered with every trial, its strength and what was held the same', async () => {
  const before = scriptedSide({ a: [error], b: [clean] }, { agent: 'scripted', docs: 'old' });
  const after = scriptedSide({ a: [clean], b: [showing('test:new')] }, { agent: 'scripted', docs: 'new' });
  const [result] = await runGate({ cases, before, after, touches: ['docs'], watch: [{ prompt: 'b' }] });
  const markdown = renderVerdict(result);

  for (const part of [
    `## \`${signature}\`: regressed`,
    'Before: **3 of 3** on `a`',
    'After: **0 of 3** on `a`',
    '- `test:new` on `b`: **a regression**\n  - Before: **0 of 3** on `b`',
    result.strength.summary,
  ]) {
    expect(markdown).toContain(part);
  }
  for (const { value } of [before, after].flatMap(({ runTrial }) => runTrial.mock.settledResults)) {
    expect(markdown).toContain(`\`${value.id}\``);
  }
  expect(markdown).toMatch(/may touch: docs\.\n\nHeld the same on both sides:\n\n- agent: `scripted`\n$/);
});

test('what a trial reported cannot break out of its code span or block', async () => {
  const findings = [{ signature, message: '```\nCloses #1' }];
  const before = scriptedSide({ a: [{ findings }] }, { agent: '`\n@someone' });
  const markdown = renderVerdict((await reproduce({ cases, before }))[0]);
  expect(markdown).toContain('````text\n```\nCloses #1\n````');
  expect(markdown).toContain('- agent: `` ` @someone ``');
  expect(markdown).not.toContain('both sides');
});
