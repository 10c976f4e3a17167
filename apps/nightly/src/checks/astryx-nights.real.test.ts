import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIBRARIES, requireParts, SHARED_DATA } from '../../../../testing/real.ts';
import { vibegateJson } from '../testing/cli.ts';

const NIGHTS = join(SHARED_DATA, 'astryx-nights');
const triage = (folder) =>
  vibegateJson(['triage', join(NIGHTS, folder), '--project', LIBRARIES, '--library', '@astryxdesign/core']);

test.for(['nightly-2026-06-28', 'nightly-2026-06-28/9d5c5c55'])(
  'in %s, 79 missing modules are noise and 3 are real',
  async (folder, { skip }) => {
    requireParts(skip, 'libraries', 'sharedData');
    const { failures } = await triage(folder);
    const noise = failures.filter((failure) => failure.class === 'noise');
    expect(noise.filter(({ code }) => code === 'TS2307')).toHaveLength(79);
    expect(noise.filter(({ code }) => code !== 'TS2307')).toMatchObject([
      { code: 'TS7006' },
      { code: 'TS7006' },
    ]);
    expect(
      failures
        .filter((failure) => !noise.includes(failure))
        .map(({ target, signature }) => `${target} ${signature}`)
        .toSorted(),
    ).toEqual(
      ['NavItem', 'NavItem', 'ThemeProvider'].map(
        (name) => `astryx unknown-module:@astryxdesign/core/${name}`,
      ),
    );
  },
);

test("the stored messages of 2026-07-04 are read with the library's types", async ({ skip }) => {
  requireParts(skip, 'libraries', 'sharedData');
  const { groups, nights } = await triage('nightly-2026-07-04');
  expect(nights).toMatchObject([
    { scores: { astryx: 92, 'astryx-tailwind': null, baseline: null, html: null } },
  ]);
  expect(groups.filter(({ signature }) => !signature.startsWith('TS'))).toMatchObject([
    { signature: 'bad-call:useTablePagination', class: 'api', targets: ['astryx', 'astryx-tailwind'] },
    { signature: 'bad-prop-value:Avatar.size', class: 'api', targets: ['astryx', 'astryx-tailwind'] },
  ]);
});
