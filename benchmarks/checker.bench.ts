import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { openChecker } from '../packages/checker/src/index.ts';
import { median, time, type Measurement } from './measure.ts';

const ATTEMPTS = 400;
const ROUNDS = 3;
const LIBRARY = '@astryxdesign/core';
const DATA = fileURLToPath(new URL('../../shared/data/attempts', import.meta.url));
const PACKAGES = fileURLToPath(new URL('../examples/astryx/node_modules', import.meta.url));

/** The 30 model-written Astryx pages, repeated to 400, against Astryx 0.7.17. */
export async function measure(): Promise<Measurement[]> {
  if (!existsSync(DATA) || !existsSync(PACKAGES)) {
    throw new Error('it needs the test data in ../shared/data, and Astryx (run examples/astryx/setup.sh).');
  }
  const project = mkdtempSync(join(tmpdir(), 'vibegate-benchmark-'));
  try {
    return await measureIn(project, furnish(project));
  } finally {
    rmSync(project, { recursive: true });
  }
}

async function measureIn(project: string, attempts: readonly string[]): Promise<Measurement[]> {
  const failing = { checker: 0, together: 0, apart: 0 };
  const times = { checker: [] as number[], together: [] as number[] };
  // In turns, so that a busy moment on the machine slows both alike.
  for (let round = 0; round < ROUNDS; round += 1) {
    times.together.push(await time(async () => (failing.together = await runTsc(project, 'tsconfig.json'))));
    times.checker.push(await time(async () => (failing.checker = await runChecker(project, attempts))));
  }
  const apart = await time(async () => {
    for (const index of attempts.keys()) failing.apart += await runTsc(project, `alone/${index}.json`);
  });
  if (failing.checker === 0 || new Set(Object.values(failing)).size > 1) {
    throw new Error(`the three should find errors in the same files, but gave ${JSON.stringify(failing)}.`);
  }

  const [checker, together] = [median(times.checker), median(times.together)];
  return [
    { name: `${ATTEMPTS} attempts, a tsc process each`, milliseconds: apart },
    { name: `${ATTEMPTS} attempts, one tsc run`, milliseconds: together },
    {
      name: `${ATTEMPTS} attempts, the checker from a cold start`,
      milliseconds: checker,
      note: `${(apart / checker).toFixed(0)} times faster than a process each (target 30), ${(checker / together).toFixed(2)} times one run (target 2.5)`,
      meetsTarget: apart / checker >= 30 && checker / together <= 2.5,
    },
  ];
}

function furnish(project: string): string[] {
  const pages = readdirSync(DATA, { recursive: true, encoding: 'utf8' })
    .filter((path) => /^astryx.*\.tsx$/.test(path))
    .toSorted()
    .map((path) => readFileSync(join(DATA, path), 'utf8'));
  symlinkSync(PACKAGES, join(project, 'node_modules'));
  writeFileSync(join(project, 'tsconfig.json'), readFileSync(join(DATA, 'tsconfig.json')));
  mkdirSync(join(project, 'alone'));
  return Array.from({ length: ATTEMPTS }, (_, index) => {
    // No two are the same text, so that no cache can pass one off as another.
    const text = `${pages[index % pages.length]}\n// ${index}\n`;
    writeFileSync(join(project, `alone/${index}.tsx`), text);
    writeFileSync(
      join(project, `alone/${index}.json`),
      JSON.stringify({ extends: '../tsconfig.json', files: [`${index}.tsx`] }),
    );
    return text;
  });
}

/** Like the other two, it gives the number of files with errors. */
async function runChecker(project: string, attempts: readonly string[]): Promise<number> {
  await using checker = await openChecker({ project, library: LIBRARY });
  const results = await Promise.all(attempts.map((text) => checker.check({ 'page.tsx': text })));
  return results.filter(({ findings }) => findings.length > 0).length;
}

async function runTsc(cwd: string, config: string): Promise<number> {
  const { stdout } = await execa(nativeCompiler(), ['--project', config, '--pretty', 'false'], {
    cwd,
    reject: false,
  });
  return new Set(stdout.match(/^\S+\.tsx(?=\()/gm)).size;
}

/** The program itself: starting it through its Node wrapper would flatter the checker. */
function nativeCompiler(): string {
  const require = createRequire(createRequire(import.meta.url).resolve('typescript/package.json'));
  return join(
    dirname(require.resolve(`@typescript/typescript-${process.platform}-${process.arch}/package.json`)),
    'lib/tsc',
  );
}
