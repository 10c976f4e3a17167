import { expect, test } from 'vitest';
import { formatCheckup } from './format-checkup.ts';

test("a problem's message goes below its line, and the last line names what to mend", () => {
  const checks = [
    { name: 'git', target: null, status: 'ok', message: 'git 2.39.5.' },
    { name: 'sandbox', target: null, status: 'warning', message: 'It is off.' },
    { name: 'starter', target: 'ui', status: 'failed', message: 'It is missing.\nCommit it.\n' },
    { name: 'docs', target: 'ui', status: 'not-checked', message: 'It needs the starter.' },
  ];
  expect(formatCheckup({ checks, counts: { ok: 1, warning: 1, failed: 1, 'not-checked': 1 } })).toBe(
    `ok           git           git 2.39.5.
warning      sandbox
               It is off.
FAILED       starter (ui)
               It is missing.
               Commit it.
not checked  docs (ui)     It needs the starter.

1 ok, 1 warning, 1 failed, 1 not checked. Mend starter (ui), and run "vibegate doctor" again.`,
  );
});

test('text to paste is not indented', () => {
  const message = 'Create the page with this text:\n\n# Scores\n\n| Date |\n';
  const checks = [{ name: 'ledger', target: null, status: 'failed', message }];
  expect(formatCheckup({ checks, counts: {} })).toContain(`  ${message}\n`);
});
