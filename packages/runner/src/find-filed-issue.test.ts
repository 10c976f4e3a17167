import { expect, test } from 'vitest';
import { findFiledIssue } from './internal.ts';

const date = '2026-03-01';
const issue = (number, isTrusted, day = date) => ({ number, isTrusted, title: day, url: `issues/${number}` });
const [strangers, colleagues, own] = [issue(1, false), issue(2, false), issue(3, true)];

function find(issues, hadResults) {
  const forge = {
    listIssues: async () => issues,
    mayBeByWriter: async (number) => number !== strangers.number,
  };
  return findFiledIssue({ forge, date }, { hadResults });
}

test('a night that an untrusted writer published is not published again', async () => {
  await expect(find([strangers, colleagues], true)).rejects.toThrow(/issues\/2.*trustedAuthors/);
  expect(await find([colleagues, own], true)).toBe(own);
});

test("neither a stranger's issue, another date's, nor one from before the results stops a night", async () => {
  expect(await find([strangers, issue(4, false, '2026-03-02')], true)).toBeUndefined();
  expect(await find([colleagues], false)).toBeUndefined();
});
