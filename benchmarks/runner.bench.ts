import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { median, type Measurement } from './measure.ts';
import { measureTree, type Usage } from './process-tree.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const TRIALS = 1200;
const PROMPTS = Array.from({ length: 40 }, (_, index) => ({
  id: `p${index}`,
  prompt: `Build page number ${index}.`,
}));
const RUNS = 3;
const AUTHOR = { name: 'Benchmark', email: 'benchmark@example.com' };

const AGENT = `#!/bin/sh
page="import { Button } from 'ui';
export default function Page() {
  return <main><h1>Page</h1><Button label='Save' /></main>;
}"
echo "$page" > page.tsx
echo "$page"
`;

const REPOSITORY = {
  'agent.sh': AGENT,
  'ui/package.json': '{ "name": "ui", "types": "index.d.ts" }',
  'ui/index.d.ts': 'export function Button(props: { label: string }): null;',
  'starter/README.md': 'Use ui.',
  'starter/tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      skipLibCheck: true,
      jsx: 'react-jsx',
      module: 'esnext',
      moduleResolution: 'bundler',
      types: [],
    },
  }),
};

/** The built command, from its start to a published night, beside promptfoo running the same script. */
export async function measure(): Promise<Measurement[]> {
  await execa('npx', ['turbo', 'run', 'build'], { cwd: ROOT, env: { TURBO_TELEMETRY_DISABLED: '1' } });
  const folder = mkdtempSync(join(tmpdir(), 'vibegate-benchmark-'));
  try {
    await layOut(folder);
    const rounds: Record<'promptfoo' | 'confined' | 'unconfined' | 'tenfold', Usage | null>[] = [];
    // Interleaved, so that a slow spell of the machine falls on all alike.
    for (let round = 0; round < RUNS; round += 1) {
      rounds.push({
        promptfoo: await runPromptfoo(folder),
        confined: await runVibegate(folder, 'required', TRIALS),
        unconfined: await runVibegate(folder, 'off', TRIALS),
        tenfold: await runVibegate(folder, 'required', TRIALS * 10),
      });
    }
    const typical = (name: keyof (typeof rounds)[number]): Omit<Usage, 'stdout'> => ({
      milliseconds: median(rounds.map((each) => each[name]?.milliseconds ?? Number.NaN)),
      mebibytes: median(rounds.map((each) => each[name]?.mebibytes ?? Number.NaN)),
    });
    return report(typical('promptfoo'), typical('confined'), typical('unconfined'), typical('tenfold'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

type Figures = Omit<Usage, 'stdout'>;

function report(promptfoo: Figures, confined: Figures, unconfined: Figures, tenfold: Figures): Measurement[] {
  const hasBaseline = !Number.isNaN(promptfoo.milliseconds);
  const line = (
    name: string,
    { milliseconds, mebibytes }: Figures,
    more = '',
    meetsTarget?: boolean,
  ): Measurement => ({
    name,
    milliseconds,
    note: `${mebibytes.toFixed(0)} MiB${more}`,
    meetsTarget,
  });
  const besidePromptfoo = (name: string, own: Figures): Measurement =>
    hasBaseline
      ? line(
          name,
          own,
          `, ${(own.milliseconds / promptfoo.milliseconds).toFixed(2)} of promptfoo's time (target: no longer, in less memory)`,
          own.milliseconds <= promptfoo.milliseconds && own.mebibytes < promptfoo.mebibytes,
        )
      : line(name, own, '; set PROMPTFOO to its program for the baseline');
  const [longer, larger] = [
    tenfold.milliseconds / confined.milliseconds,
    tenfold.mebibytes / confined.mebibytes,
  ];
  return [
    ...(hasBaseline ? [line('promptfoo, 1,200 cases', promptfoo)] : []),
    besidePromptfoo('1,200 trials under bubblewrap', confined),
    besidePromptfoo('1,200 trials without it', unconfined),
    line(
      '12,000 trials under bubblewrap',
      tenfold,
      `, ${longer.toFixed(1)} times as long in ${larger.toFixed(2)} times the memory (target: 13 and 1.25)`,
      longer <= 13 && larger <= 1.25,
    ),
  ];
}

async function layOut(folder: string): Promise<void> {
  for (const [path, text] of Object.entries(REPOSITORY)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  const git = execa({ cwd: folder });
  await git`git init --quiet --initial-branch=main`;
  await git`git add --all`;
  await git`git -c user.name=${AUTHOR.name} -c user.email=${AUTHOR.email} -c commit.gpgSign=false commit --quiet --message=Start`;
  mkdirSync(join(folder, 'node_modules/@types'), { recursive: true });
  symlinkSync(
    realpathSync(join(ROOT, 'apps/nightly/node_modules/@types/react')),
    join(folder, 'node_modules/@types/react'),
  );
}

async function runVibegate(folder: string, mode: 'required' | 'off', trials: number): Promise<Usage> {
  const config = {
    library: { package: 'ui', directory: 'ui' },
    targets: [
      { name: 'ui', subject: true, project: 'starter', entry: 'page.tsx', nodeModules: 'node_modules' },
    ],
    prompts: PROMPTS,
    repetitions: trials / PROMPTS.length,
    concurrency: 4,
    agent: 'command:./agent.sh',
    sandbox: { mode },
    author: AUTHOR,
    workFolder: mkdtempSync(join(folder, 'work-')),
  };
  writeFileSync(join(folder, 'vibegate.config.json'), JSON.stringify(config));
  const command = [join(ROOT, 'apps/nightly/bin/vibegate.js'), 'run', '--json'];
  const usage = await measureTree(process.execPath, command, {
    cwd: folder,
    stderr: { file: join(folder, 'log.txt') },
  });
  const { usableTrials, unconfinedTrials, targets } = JSON.parse(usage.stdout) as {
    usableTrials: number;
    unconfinedTrials: number;
    targets: { errors: number }[];
  };
  if (
    usableTrials !== trials ||
    targets[0]?.errors !== 0 ||
    unconfinedTrials !== (mode === 'off' ? trials : 0)
  ) {
    throw new Error(`the night did not go as planned: ${usage.stdout}`);
  }
  return usage;
}

/** It sends a beacon even when told not to, so it gets a network with loopback only. */
async function runPromptfoo(folder: string): Promise<Usage | null> {
  const { PROMPTFOO: program, PROMPTFOO_NODE: node = process.execPath, PATH } = process.env;
  if (program === undefined) return null;
  const cwd = mkdtempSync(join(folder, 'promptfoo-'));
  const config = {
    prompts: ['{{task}}'],
    providers: [`exec:${join(folder, 'agent.sh')}`],
    defaultTest: { assert: [{ type: 'contains', value: 'Button' }] },
    tests: Array.from({ length: TRIALS }, (_, index) => ({ vars: { task: `Build page number ${index}.` } })),
  };
  writeFileSync(join(cwd, 'config.json'), JSON.stringify(config));
  const evaluate = [
    'eval',
    '--config',
    'config.json',
    '--max-concurrency',
    '4',
    '--no-cache',
    '--no-table',
    '--no-progress-bar',
  ];
  const env = {
    PATH,
    HOME: cwd,
    NO_COLOR: '1',
    PROMPTFOO_DISABLE_TELEMETRY: '1',
    PROMPTFOO_DISABLE_UPDATE: '1',
  };
  const usage = await measureTree(
    'bwrap',
    ['--dev-bind', '/', '/', '--unshare-net', node, program, ...evaluate],
    { cwd, env, extendEnv: false },
  );
  if (!/1,?200 passed/.test(usage.stdout)) {
    throw new Error(`promptfoo did not pass every case: ${usage.stdout.slice(-500)}`);
  }
  return usage;
}
