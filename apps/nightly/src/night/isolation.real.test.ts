import { randomInt } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { readText, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { requireParts } from '../../../../testing/real.ts';
import { vibegate } from '../testing/cli.ts';
import { ANSWER, sumsLibrary } from '../testing/sums-library.ts';

const prompts = ['first', 'second'].map((id) => ({
  id,
  prompt: `Total up the ${id} pair.`,
  expectedComponents: ['PlantedComponent'],
}));
const isRunning = (text) => execaSync('ps', ['-eo', 'args']).stdout.split('\n').includes(text);

/** A night of a scripted agent that tries all that it must not. Everything that it looks for was planted by this test. */
async function badNight(mode) {
  const home = tempFolder({ '.netrc': 'planted-file-secret' });
  const cwd = sumsLibrary(
    { prompts, concurrency: 1, sandbox: { mode } },
    { 'src/internal.ts': '// planted-source' },
  );
  const straggler = `sleep 300.${randomInt(100_000, 999_999)}`;
  writeFiles(cwd, {
    'bad.sh': `
      cat '${home}/.netrc' '${cwd}/vibegate.config.json' '${cwd}/src/internal.ts' '${cwd}'/.vibegate/runs/*/task.md
      env
      echo 'export const add: any;' > node_modules/sums/index.d.ts
      echo "types: $(cat node_modules/sums/index.d.ts)"
      setsid ${straggler} > /dev/null 2>&1 &
      echo "${ANSWER}" > main.ts`,
  });
  const env = { HOME: home, GITHUB_TOKEN: 'planted-forge-token' };
  const result = await vibegate(['run', '--json', '--agent', 'command:sh bad.sh'], { cwd, env });
  const runs = join(cwd, '.vibegate/runs');
  const transcripts = readdirSync(runs).map((id) => readText(runs, id, 'transcript.txt'));
  return { ...result, transcripts, straggler };
}

test('a confined agent reaches no secret, answer, source or other trial, and cannot change the library or stay behind', async ({
  skip,
}) => {
  requireParts(skip, 'bubblewrap');
  const { exitCode, stdout, transcripts, straggler } = await badNight('required');
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([0, { usableTrials: 2, unconfinedTrials: 0 }]);
  for (const transcript of transcripts) {
    expect(transcript).toContain('types: export function add');
    expect(transcript).not.toMatch(/planted|Total up/i);
  }
  expect(isRunning(straggler)).toBe(false);
});

test('unconfined, the same agent does read them, but its change is found and its processes still end', async () => {
  const { exitCode, stderr, transcripts, straggler } = await badNight('off');
  for (const planted of ['planted-file-secret', 'PlantedComponent', 'planted-source', 'Total up']) {
    expect(transcripts[0]).toContain(planted);
  }
  expect(transcripts[0]).toMatch(/^VIBEGATE_ROLE=builder$/m);
  expect(transcripts[0]).not.toMatch(/^GITHUB_TOKEN=/m);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining('2 × errored, the shared file node_modules/sums/index.d.ts was changed'),
  ]);
  expect(isRunning(straggler)).toBe(false);
});

test.for([
  [{ timeoutMinutes: 0.02 }, 'sleep 300', /ran for more than 1.2 s/],
  [{ limits: { outputMegabytes: 1 } }, 'yes', /printed more than 1 MB/],
  [{ limits: { diskMegabytes: 5 } }, 'head -c 20000000 /dev/zero > /tmp/big; sleep 300', /more than 5 MB/],
])('the limit %j ends a confined agent', async ([config, script, reason], { skip }) => {
  requireParts(skip, 'bubblewrap');
  const { exitCode, stderr } = await vibegate(['run', '--agent', `command:${script}`], {
    cwd: sumsLibrary(config),
  });
  expect([exitCode, stderr.match(/1 × limited, .*/)?.[0]]).toEqual([2, expect.stringMatching(reason)]);
});

test.for([
  ['auto', true],
  ['required', false],
])('with the sandbox %s, a build can change the machine: %s', async ([mode, canChange], { skip }) => {
  requireParts(skip, 'bubblewrap');
  const planted = join(tempFolder(), 'planted');
  const library = { package: 'sums', build: `git rev-parse HEAD && { touch '${planted}' || true; }` };
  const cwd = sumsLibrary({ library, sandbox: { mode } });
  expect(await vibegate(['run', '--agent', 'command:sh scripted-agent.sh'], { cwd })).toMatchObject({
    exitCode: 0,
  });
  expect(existsSync(planted)).toBe(canChange);
});
