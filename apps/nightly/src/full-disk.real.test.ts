import { join } from 'node:path';
import { execa } from 'execa';
import { expect, inject, test } from 'vitest';
import { readText, tempFolder } from '../../../testing/folders.ts';
import { requireParts } from '../../../testing/real.ts';
import { sumsWithAnswers, WRONG_CALL } from './testing/scripted-sums.ts';

const HELPERS = `
  cp -R "$SOURCE/." . && mkdir .git/tmp
  fill() { cat /dev/zero > .git/fill 2> /dev/null; }
  step() {
    name=$1; shift
    "$NODE" --conditions=@vibegate/source "$BUNDLE" "$@" > "$OUT/$name" 2>&1
    echo "exit $?" >> "$OUT/$name"
  }`;

/** Runs a script in a copy of the folder on a disk of 8 MB, which only it can see. Gives what each step printed. */
async function onSmallDisk(source, script) {
  const [disk, out] = [tempFolder(), tempFolder()];
  const mounts = ['--dev-bind', '/', '/', '--size', '8388608', '--tmpfs', disk, '--chdir', disk];
  await execa('bwrap', [...mounts, 'sh', '-c', `${HELPERS}\n${script}`], {
    env: {
      SOURCE: source,
      OUT: out,
      NODE: process.execPath,
      BUNDLE: inject('bundles').vibegate,
    },
  });
  return (step) => readText(out, step);
}

const NO_SPACE = /no space left[^]*Free some space[^]*exit 2\n$/i;

test('an agent that had no room is not scored, although it exits 0 and the room comes back', async ({
  skip,
}) => {
  requireParts(skip, 'smallDisk');
  const flag = join(tempFolder({ flag: '' }), 'flag');
  const source = sumsWithAnswers(
    { wrong: WRONG_CALL },
    {
      agent: `command:[ -e '${flag}' ] && cat /dev/zero > fill; cat wrong.txt > main.ts; rm -f fill`,
      sandbox: { mode: 'off' },
    },
  );
  const printed = await onSmallDisk(
    source,
    `export TMPDIR="$PWD/.git/tmp"
    step full run --record recordings
    { ls recordings; git -C .vibegate/forge/code.git branch --list 'vibe-test/*'; } > "$OUT/stored"
    rm '${flag}'
    step again run --record recordings`,
  );
  expect(printed('full')).toMatch(NO_SPACE);
  expect(printed('stored')).toBe('');
  expect(printed('again')).toMatch(/wrong: bad-call:add[^]*exit 0\n$/);
});

test('on a full disk each command keeps what was stored, and finishes once there is room', async ({
  skip,
}) => {
  requireParts(skip, 'smallDisk');
  const source = sumsWithAnswers({ wrong: WRONG_CALL }, { regress: { command: "printf 'ok a\\n1..1\\n'" } });
  const commands = {
    fix: 'ledger check scores.md --fix',
    ledger: `ledger append scores.md --table Scores --row '{"Date":"2026-03-02","Score":1}'`,
    baseline: 'regress baseline',
    shard: 'run --shard 1/1 --date 2026-03-02',
    merge: 'merge .vibegate/shards/2026-03-02',
  };
  const steps = (round, names = Object.keys(commands)) =>
    names.map((name) => `step ${round}-${name} ${commands[name]}`).join('\n');
  const printed = await onSmallDisk(
    source,
    String.raw`printf '## Scores\n\n| Date | Score |\n| - | - |\n\n| 2026-03-01 | 2 |\n' > scores.md
    ${steps('first', ['baseline', 'shard'])}
    stored() { find scores.md .vibegate/regress .vibegate/shards .vibegate/journal -type f -exec cksum {} +; }
    stored > "$OUT/before"
    fill
    ${steps('full')}
    stored > "$OUT/after"
    rm .git/fill
    ${steps('again')}`,
  );
  expect(printed('before')).toMatch(/^(?=[^]*baseline\.json)[^]*shard\.json/);
  expect(printed('after')).toBe(printed('before'));
  for (const name of Object.keys(commands)) {
    expect(printed(`full-${name}`)).toMatch(NO_SPACE);
    expect(printed(`again-${name}`)).toMatch(/exit 0\n$/);
  }
});
