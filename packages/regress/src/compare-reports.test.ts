import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { AS_TEXT, latin1, tempFile, unmarkedUtf16 } from '../../../testing/saved-as.ts';
import { compareReports } from './compare-reports.ts';
import { formatResult } from './format-result.ts';
import { sample, SAMPLE_NAMES } from './testing/samples.ts';

function compare(before: string | Buffer, after: string | Buffer) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'before'), before);
  writeFileSync(join(folder, 'after'), after);
  return compareReports(join(folder, 'before'), join(folder, 'after'));
}

const tap = (...points: string[]) => [...points, `1..${points.length}`].join('\n');
const passing = (...files: string[]) =>
  JSON.stringify({
    testResults: files.map((name) => ({ name, assertionResults: [{ title: 'works', status: 'passed' }] })),
  });

test('a test that fails, is skipped or is gone has regressed, whatever the counts', async () => {
  const result = await compare(
    tap('ok a', 'ok b', 'ok c', 'not ok d', 'not ok e'),
    tap('not ok a', 'ok b # SKIP', 'ok d', 'ok e', 'ok f', 'ok g'),
  );
  expect(result).toMatchObject({
    verdict: 'regressed',
    regressed: ['a', 'b', 'c'],
    fixed: ['d', 'e'],
    added: ['f', 'g'],
    removed: ['c'],
  });
  expect(formatResult(result)).toContain('Regressed (3):\n  a (fails)\n  b (is skipped)\n  c (is gone)');
});

test('a new test that fails is no regression, and the verdict mentions it', async () => {
  const result = await compare(tap('ok a'), tap('ok a', 'not ok b'));
  expect(formatResult(result)).toMatch(/No regressions, but note 1 new failure\.$/);
});

test('a hook that starts to fail is a regression although every test passes', async () => {
  const suite = '    ok 1 a\n    1..1\nok 1 suite\n1..1';
  expect((await compare(suite, suite.replace('ok 1 suite', 'not ok 1 suite'))).regressed).toEqual(['suite']);
});

test('of two tests with one name, the mended one does not hide the broken one', async () => {
  expect((await compare(tap('ok a', 'not ok a'), tap('not ok a', 'ok a'))).regressed).toEqual(['a']);
});

test('tests with one name keep their ids when their suites finish in another order', async () => {
  const first = '<testsuite name="x"><testcase classname="a" name="a"/></testsuite>';
  const second = '<testsuite name="y"><testcase classname="a" name="a"><failure/></testcase></testsuite>';
  const result = await compare(
    `<testsuites>${first}${second}</testsuites>`,
    `<testsuites>${second}${first}</testsuites>`,
  );
  expect(result.changes).toEqual([]);
});

test.each(SAMPLE_NAMES)('%s from another checkout shows no change', async (name) => {
  const result = await compare(sample(name), sample(name).replaceAll('/project/', '/home/ci/my project/'));
  expect(result.changes).toEqual([]);
});

test.each([
  [
    'two checkouts',
    ['/one/a/i.js', '/one/b/i.js', '/one/c/i.js'],
    ['/x/two/b/i.js', '/x/two/c/i.js'],
    ['a/i.js'],
  ],
  ['one checkout, where a file moved', ['/r/a/i.js', '/r/k.js'], ['/r/b/i.js', '/r/k.js'], ['a/i.js']],
  ['a container and its host', ['/app/t/a.js', '/app/t/b.js'], ['/home/me/app/t/a.js'], ['t/b.js']],
  ['Windows and Linux', ['C:\\r\\t\\a.js', 'C:\\r\\t\\b.js'], ['/x/y/t/a.js'], ['t/b.js']],
  ['relative paths, where a file moved', ['a/i.js'], ['b/i.js'], ['a/i.js']],
])('only the lost file regresses across %s', async (_, before, after, lost) => {
  const { regressed } = await compare(passing(...before), passing(...after));
  expect(regressed).toEqual(lost.map((file) => `${file} > works`));
});

test("Vitest's JSON compares with its JUnit", async () => {
  expect((await compare(sample('vitest-junit'), sample('vitest-json'))).changes.map(({ id }) => id)).toEqual([
    'hook.test.js',
    'hook.test.js > setup',
    'hook.test.js > teardown',
  ]);
});

test('a side on which no test ran is never clean', async () => {
  await expect(compare(tap('not ok a.test.js'), tap('not ok a.test.js'))).rejects.toThrow(
    /No test ran in .*before \(a\.test\.js failed outside any test\)/,
  );
  await expect(compare(tap('not ok a'), tap('ok a # SKIP'))).rejects.toThrow(/after \(all were skipped\)/);
});

test('the encoding of a report does not change its ids', async () => {
  const xml = (encoding: string) =>
    `<?xml version="1.0" encoding="${encoding}"?><testsuite><testcase name="é"/></testsuite>`;
  for (const bytes of [
    Buffer.from(`\ufeff${xml('UTF-8').normalize('NFD')}`),
    Buffer.from(`\ufeff${xml('UTF-16')}`, 'utf16le'),
    Buffer.from(`\ufeff${xml('UTF-16')}`, 'utf16le').swap16(),
    Buffer.from(xml('ISO-8859-1'), 'latin1'),
  ]) {
    expect((await compare(xml('UTF-8'), bytes)).changes).toEqual([]);
  }
});

test('a missing file and a folder are named', async () => {
  const folder = tempFolder();
  await expect(compareReports(join(folder, 'x.xml'), folder)).rejects.toThrow('x.xml does not exist.');
  await expect(compareReports(folder, folder)).rejects.toThrow(
    `${folder} could not be read: it is a folder.`,
  );
});

test.each(AS_TEXT)('a report in each format shows no change when saved with %s', async (_, save) => {
  for (const text of ['vitest-json', 'vitest-junit', 'node-tap'].map(sample)) {
    expect((await compare(text, save(text))).changes).toEqual([]);
  }
});

test.each([
  [`a test's name reads "caf\uFFFD". Save it as UTF-8`, latin1(tap('ok café'))],
  ['UTF-16 with no byte order mark', unmarkedUtf16(tap('ok café'))],
  ['a comment or a trailing comma', passing('a.js').replace(/}$/, ',}')],
  [
    'entity that XML does not have',
    '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e "é">]><testsuite><testcase name="&e;"/></testsuite>',
  ],
  ['more than 250000 tests', `<testsuite>${'<testcase/>'.repeat(250_001)}`],
  ['more than 1000000 objects and lists', `{"testResults":[${'{},'.repeat(1e6)}]}`],
])('a report is refused with: %s', async (cause, after) => {
  await expect(compare(tap('ok café'), after)).rejects.toThrow(cause);
});

test('a report that is too large is refused by its size', async () => {
  const file = tempFile('report.xml', '');
  truncateSync(file, 100_000_001);
  await expect(compareReports(file, file)).rejects.toThrow('over the limit of 100 MB');
});
