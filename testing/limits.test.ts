import { expect, test } from 'vitest';
import * as yaml from '../apps/nightly/src/config/parse-yaml.ts';
import { PAGE_LIMITS as page } from '../packages/checker/src/docs/page-limits.ts';
import { MOST_MEGABYTES as SOURCE_MEGABYTES } from '../packages/checker/src/read-source.ts';
import { MOST_MEGABYTES as GIT_MEGABYTES } from '../packages/github-io/src/git.ts';
import { MOST_MEGABYTES as FORGE_MEGABYTES } from '../packages/github-io/src/local-files.ts';
import { LIMITS as ledger } from '../packages/ledger/src/limits.ts';
import { MOST_MEGABYTES as REPORT_MEGABYTES } from '../packages/regress/src/reports/read-report.ts';
import { MOST_ITEMS, MOST_TESTS, NESTING_LIMIT } from '../packages/regress/src/reports/reported-test.ts';
import { MOST_MEGABYTES as NIGHTS_MEGABYTES } from '../packages/results/src/read-nights.ts';
import { MOST_MEGABYTES as NIGHT_MEGABYTES } from '../packages/results/src/read-stored-text.ts';
import { DEEPEST } from '../packages/runs/src/parse-json.ts';
import { MAX_BYTES, MOST_VALUES } from '../packages/runs/src/read-text-file.ts';
import { readText, ROOT } from './folders.ts';

const ROWS = readText(ROOT, 'docs/limits.md').split('\n');

test.each([
  ['A config, prompt file', [MAX_BYTES.typed / 1e6]],
  ['Nesting in JSON', [DEEPEST]],
  ['A YAML file', [yaml.DEEPEST, yaml.MOST_ALIASES, yaml.MOST_LINES]],
  ['Values in a config', [MOST_VALUES.typed]],
  ['Values in a config or prompt file', [yaml.MOST_VALUES]],
  ['A docs or source file', [SOURCE_MEGABYTES]],
  ['A page of Markdown', [page.characters, page.lines, page.depth]],
  ['Its markup', [page.markup, page.markupInParagraph]],
  ['A ledger', [ledger.mebibytes, ledger.lines, ledger.depth]],
  ['One of its lines', [ledger.inLine.characters, ledger.inLine.markup]],
  ["All but its tables' rows", [ledger.inNotes.lines, ledger.inNotes.characters, ledger.inNotes.markup]],
  ["A paragraph's markup", [ledger.markupInParagraph]],
  ['A report', [REPORT_MEGABYTES, MOST_TESTS, NESTING_LIMIT]],
  ['Its TAP lines', [MOST_ITEMS]],
  ['A night, shard', [NIGHT_MEGABYTES]],
  ['A night, shard, recording', [MAX_BYTES.stored / 1e6]],
  ['A folder of nights', [NIGHTS_MEGABYTES]],
  ['What is read from one git branch', [GIT_MEGABYTES]],
  ["An issue's or pull request's file", [FORGE_MEGABYTES]],
])('the docs give the limits that the code has for: %s', (what, limits) => {
  const row = ROWS.find((line) => line.startsWith(`| ${what}`));
  expect(row?.replaceAll(',', '').match(/\d+/g)?.map(Number)).toEqual(limits);
});
