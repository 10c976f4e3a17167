import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { AS_TEXT, latin1, tempFile, unmarkedUtf16 } from '../../../../testing/saved-as.ts';
import { readDocs } from '../index.ts';
import { openUiChecker } from '../testing/ui-project.ts';
import { findExcess } from './page-limits.ts';

const checker = await openUiChecker();
const PAGE = '# Toast\n\nFor a café.\n\n```tsx\n<Toast type="info" body="" loud />\n```\n';
const DRIFT = { source: 'Toast é.md:6', signature: 'unknown-prop:Toast.loud' };
const audit = async (content, beside = {}) =>
  checker.auditDocs(readDocs(['.'], [dirname(tempFile('Toast é.md', content, beside))]));

test.each([...AS_TEXT, ['an old code page', latin1]])(
  'a page with %s gives the same drift',
  async (_, save) => {
    expect((await audit(save(PAGE))).drifts).toMatchObject([DRIFT]);
  },
);

test('a page in UTF-16 with no mark is not taken for one with nothing wrong', async () => {
  await expect(audit(unmarkedUtf16(PAGE))).rejects.toThrow(/Toast é.md .*Save it as UTF-8/);
});

test('a page past a limit is listed as not read, and the others are audited', async () => {
  expect(await audit(PAGE, { 'long.md': 'a\n'.repeat(20_001) })).toMatchObject({
    drifts: [DRIFT],
    unread: [{ file: 'long.md', reason: expect.stringContaining('more than 20000 lines') }],
  });
});

test.each([
  ['more than 2000000 characters', 'a'.repeat(2_000_001)],
  ['nested more than 20 deep on line 3', `a\n\n${'> '.repeat(21)}`],
  ['more than 80000 characters of markup', `${'*a'.repeat(1000)}\n\n`.repeat(81)],
  ['The paragraph on line 3 has more than 2000', `a\n\n${'*a*\n'.repeat(1001)}`],
])('a page is refused with: %s', (reason, page) => {
  expect(findExcess(page)).toContain(reason);
});

test.each([
  ['as many lines as the limit', 'a\n'.repeat(20_000)],
  ['a long table', '| `a` | `b` |\n'.repeat(1000)],
  ['markup in a fence of backticks', `\`\`\`\n${'a<b>\n'.repeat(2000)}\`\`\`\n`],
  ['markup in a fence of tildes', `~~~tsx\n${'a<b>\n'.repeat(2000)}~~~\n`],
])('a page with %s is read', (_, page) => {
  expect(findExcess(page)).toBeUndefined();
});
