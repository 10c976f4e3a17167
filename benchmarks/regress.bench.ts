import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compareReports } from '../packages/regress/src/index.ts';
import { medianTime, type Measurement } from './measure.ts';

interface TestFile {
  readonly name: string;
  readonly tests: readonly { readonly title: string; readonly passes: boolean }[];
}

const FILES = 2000;
const TESTS_PER_FILE = 50;
const TARGET_MS = 5000;
const RUNS = 3;

const WRITERS = { 'Vitest JSON': toJson, 'JUnit XML': toJunit, TAP: toTap };

export async function measure(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), 'vibegate-benchmark-'));
  const [before, after] = [join(folder, 'before'), join(folder, 'after')];
  const measurements: Measurement[] = [];
  try {
    for (const [format, write] of Object.entries(WRITERS)) {
      writeFileSync(before, write(makeSuite('/home/me/project', 0)));
      writeFileSync(after, write(makeSuite('/builds/checkout', 1).toReversed()));
      if (write === toJson) {
        const parse = (): unknown => [before, after].map((file) => JSON.parse(readFileSync(file, 'utf8')));
        measurements.push({
          name: 'JSON.parse of two reports',
          milliseconds: await medianTime(RUNS, parse),
          note: 'baseline',
        });
      }
      const milliseconds = await medianTime(RUNS, () => compareAndVerify(before, after));
      measurements.push({
        name: `compare two ${(FILES * TESTS_PER_FILE).toLocaleString('en')}-test reports, ${format}`,
        milliseconds,
        note: `target under ${TARGET_MS / 1000} s`,
        meetsTarget: milliseconds < TARGET_MS,
      });
    }
    return measurements;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function compareAndVerify(before: string, after: string): Promise<void> {
  const { regressed, fixed, changes } = await compareReports(before, after);
  if (regressed.length === FILES && fixed.length === FILES && changes.length === 2 * FILES) return;
  throw new Error(
    `expected ${FILES} regressed and as many fixed, but got ${regressed.length} and ${fixed.length}.`,
  );
}

/** One test fails in each file. All files share one name, which is the hardest case for matching checkouts. */
function makeSuite(root: string, failing: number): TestFile[] {
  const tests = Array.from({ length: TESTS_PER_FILE }, (_, index) => ({
    title: `handles case ${index} as the manual describes`,
    passes: index !== failing,
  }));
  return Array.from({ length: FILES }, (_, index) => ({
    name: `${root}/module-${index}/index.test.ts`,
    tests,
  }));
}

function toJson(files: readonly TestFile[]): string {
  const testResults = files.map(({ name, tests }) => ({
    name,
    status: 'failed',
    assertionResults: tests.map(({ title, passes }) => ({
      ancestorTitles: ['module'],
      fullName: `module ${title}`,
      status: passes ? 'passed' : 'failed',
      title,
      duration: 1.2345,
      failureMessages: passes ? [] : ['AssertionError: expected 1 to be 2'],
      meta: {},
    })),
  }));
  return JSON.stringify({ success: false, testResults });
}

function toJunit(files: readonly TestFile[]): string {
  const suites = files.flatMap(({ name, tests }) => [
    `<testsuite name="${name}" tests="${tests.length}" failures="1">`,
    ...tests.map(
      ({ title, passes }) =>
        `  <testcase classname="${name}" name="module &gt; ${title}" time="0.0012">${passes ? '' : '<failure message="expected 1 to be 2"/>'}</testcase>`,
    ),
    '</testsuite>',
  ]);
  return ['<testsuites>', ...suites, '</testsuites>'].join('\n');
}

function toTap(files: readonly TestFile[]): string {
  const points = files.flatMap(({ name, tests }, fileIndex) => [
    ...tests.map(
      ({ title, passes }, index) =>
        `    # Subtest: ${title}\n    ${passes ? '' : 'not '}ok ${index + 1} - ${title}\n      ---\n      duration_ms: 1.2345\n      ...`,
    ),
    `    1..${tests.length}`,
    `not ok ${fileIndex + 1} - ${name}`,
  ]);
  return ['TAP version 13', ...points, `1..${files.length}`].join('\n');
}
