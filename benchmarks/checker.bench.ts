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
import { time, type Measurement } from './measure.ts';

const ATTEMPTS = 400;
const ROUNDS = 8;
const LIBRARY = '@astryxdesign/core';
const DATA = fileURLToPath(new URL('../../shared/data/attempts', import.meta.url));
const PACKAGES = fileURLToPath(new URL('../examples/astryx/node_modules', import.meta.url));

const TYPESCRIPT = createRequire(import.meta.url).resolve('typescript/package.json');
const NATIVE = createRequire(TYPESCRIPT).resolve(
  `@typescript/typescript-${process.platform}-${process.arch}/package.json`,
);
// The `tsc` command is a Node script that starts the native program, which is the harder one to beat.
const COMPILERS = {
  tsc: join(dirname(TYPESCRIPT), 'bin/tsc'),
  "tsc's native program": join(dirname(NATIVE), 'lib/tsc'),
};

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
  const baselines = Object.entries(COMPILERS).map(([name, program]) => ({
    name,
    program,
    together: 0,
    apart: 0,
    failing: 0,
  }));
  let [checker, failing] = [0, 0];
  // In turns, so that a busy spell on the machine slows them all alike.
  for (let round = 0; round < ROUNDS; round += 1) {
    checker += (await time(async () => (failing = await runChecker(project, attempts)))) / ROUNDS;
    for (const baseline of baselines) {
      const run = (config: string): Promise<number> => runTsc(baseline.program, project, config);
      baseline.together += (await time(() => run('tsconfig.json'))) / ROUNDS;
      baseline.apart += await time(async () => {
        for (let index = round; index < ATTEMPTS; index += ROUNDS) {
          baseline.failing += await run(`alone/${index}.json`);
        }
      });
    }
  }
  if (failing === 0 || baselines.some((baseline) => baseline.failing !== failing)) {
    throw new Error(`the checker found errors in ${failing} files, and tsc in ${baselines[0]?.failing}.`);
  }

  return [
    { name: `${ATTEMPTS} attempts, the checker from a cold start`, milliseconds: checker },
    ...baselines
      .flatMap(({ name, together, apart }) => [
        {
          name: `${name}, a process each`,
          milliseconds: apart,
          note: `the checker is ${(apart / checker).toFixed(1)} times faster`,
          ...(name === 'tsc' && { target: 30, meetsTarget: apart / checker >= 30 }),
        },
        {
          name: `${name}, one run`,
          milliseconds: together,
          note: `the checker takes ${(checker / together).toFixed(2)} times as long`,
          ...(name === 'tsc' && { target: 2.5, meetsTarget: checker / together <= 2.5 }),
        },
      ])
      .map(({ target, ...row }) =>
        target === undefined ? row : { ...row, note: `${row.note}, target ${target}` },
      ),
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

async function runTsc(program: string, cwd: string, config: string): Promise<number> {
  // Loading extra certificates would slow the start of Node, and so flatter the checker.
  const env = { NODE_EXTRA_CA_CERTS: '' };
  const { stdout } = await execa(program, ['--project', config, '--pretty', 'false'], {
    cwd,
    env,
    reject: false,
  });
  return new Set(stdout.match(/^\S+\.tsx(?=\()/gm)).size;
}
