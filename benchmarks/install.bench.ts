import { execFileSync } from 'node:child_process';
import { installCli } from './install-cli.ts';
import { median, time, type Measurement } from './measure.ts';

const RUNS = 31;
const START_TARGET = 2;
const MOST_MEGABYTES = 150;

export async function measure(): Promise<Measurement[]> {
  await using cli = await installCli();
  const usage = execFileSync('du', ['-sk', 'node_modules'], { cwd: cli.project, encoding: 'utf8' });
  const megabytes = Math.round((Number.parseInt(usage, 10) * 1024) / 1e6);
  const [node = Number.NaN, version = Number.NaN, help = Number.NaN] = await timeInTurns([
    ['node', '-e', '0'],
    [cli.command, '--version'],
    [cli.command, '--help'],
  ]);
  return [
    {
      name: 'npm install of the tarball',
      milliseconds: cli.installMilliseconds,
      note: `${megabytes} MB on disk, target ${MOST_MEGABYTES}`,
      meetsTarget: megabytes < MOST_MEGABYTES,
    },
    { name: 'node -e 0', milliseconds: node, note: 'baseline' },
    {
      name: 'vibegate --version',
      milliseconds: version,
      note: `${(version / node).toFixed(2)} times Node's, target ${START_TARGET}`,
      meetsTarget: version <= START_TARGET * node,
    },
    { name: 'vibegate --help', milliseconds: help, note: `${(help / node).toFixed(2)} times Node's` },
  ];
}

/** In turns, so that a change in the machine's speed falls on all alike. */
async function timeInTurns(commands: readonly (readonly [string, ...string[]])[]): Promise<number[]> {
  // Extra certificates slow every start of Node, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: '' };
  const times = commands.map((): number[] => []);
  for (let run = 0; run < RUNS; run += 1) {
    for (const [index, [program, ...args]] of commands.entries()) {
      times[index]?.push(await time(() => execFileSync(program, args, { env })));
    }
  }
  return times.map(median);
}
