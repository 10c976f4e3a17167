import { readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import rendered from '../../../examples/astryx/rendered.config.ts';
import example from '../../../examples/astryx/vibegate.config.ts';
import { readText, ROOT, tempFolder } from '../../../testing/folders.ts';
import { ASTRYX_EXAMPLE, ASTRYX_NODE, requireParts, SHARED_DATA } from '../../../testing/real.ts';
import { vibegateJson } from './testing/cli.ts';

/** The example's own config, with a forge of its own. */
function exampleFolder(config = example) {
  const cwd = tempFolder({
    'vibegate.config.json': JSON.stringify({
      ...config,
      workFolder: 'work',
      sandbox: { readable: [SHARED_DATA] },
    }),
  });
  for (const name of ['.vibegate', 'node_modules', 'preview.tsx', 'prompts.json']) {
    symlinkSync(join(ASTRYX_EXAMPLE, name), join(cwd, name));
  }
  return cwd;
}

async function night(agent, prompts, config?) {
  const cwd = exampleFolder(config);
  const report = await vibegateJson(['night', '--agent', agent, '--prompts', prompts], {
    cwd,
    node: ASTRYX_NODE,
  });
  return { report, runs: readdirSync(join(cwd, 'work/runs')).length };
}

const signature = 'missing-prop:Toast.autoHideDuration';

test.for([
  { name: 'night-1', prompts: 'toast,ticket', correctness: 100, failures: [] },
  { name: 'night-2', prompts: 'toast,ticket', correctness: 100, failures: [] },
])('the recorded $name replays as it fell', { tags: ['thorough'] }, expectReplay);

test.for([
  {
    name: 'night-3',
    prompts: 'toast,ticket,toast-preview,split',
    correctness: 98,
    failures: [
      { signature, candidate: 'docs', class: 'variance', verdict: 'not-reproduced', before: [{ count: 0 }] },
    ],
  },
])('the recorded $name replays as it fell', expectReplay);

async function expectReplay({ name, prompts, correctness, failures }, { skip }) {
  requireParts(skip, 'astryx', 'astryxNode');
  const recordings = join(ASTRYX_EXAMPLE, 'recordings', name);
  const { report, runs } = await night(`replay:${recordings}`, prompts);

  expect(report).toMatchObject({ failures, pullRequests: [], closed: true, replayed: true });
  const [{ overall, dimensions }] = report.run.targets;
  expect(dimensions.correctness).toBe(correctness);
  expect(readText(report.ledger)).toContain(`| ${report.date} | ${overall} | — | [results (replayed)]`);
  expect(runs).toBe(readdirSync(recordings).length);
}

test(
  'the pages of the recorded night-4 pass their probes, and have no finding in the browser',
  { tags: ['thorough'] },
  async ({ skip }) => {
    requireParts(skip, 'astryx', 'astryxNode', 'chromium');
    const prompts = readText(ASTRYX_EXAMPLE, 'README.md').match(/--prompts (gym\S+)/)[1];
    const { report } = await night(`replay:${join(ASTRYX_EXAMPLE, 'recordings/night-4')}`, prompts, rendered);

    expect(report).toMatchObject({ failures: [], notMeasured: [] });
    expect(report.run.targets).toMatchObject([{ scored: 10, renderFindings: 0, overall: 95 }]);
    expect(readText(report.report).match(/\d+ probe steps passed/g)).toHaveLength(10);
  },
);

test('with a scripted agent that trusts the docs, the Toast bug is taken through to its pull request', async ({
  skip,
}) => {
  requireParts(skip, 'astryx', 'astryxNode');
  const { report } = await night(
    `command:node '${join(ROOT, 'apps/nightly/src/testing/scripted-toast-agent.mjs')}'`,
    'toast',
  );

  expect(report.failures).toMatchObject([
    { signature, class: 'docs', verdict: 'resolved', before: [{ count: 3 }], after: [{ count: 0 }] },
  ]);
  const diff = readText(dirname(report.pullRequests[0]), 'changes.diff');
  expect(diff.match(/^\+\+\+ .*/gm)).toEqual(['+++ b/packages/core/src/Toast/Toast.doc.mjs']);
});

test("Astryx's own night of 2026-07-04 puts 92 on the ledger", async ({ skip }) => {
  requireParts(skip, 'astryx', 'astryxNode', 'sharedData');
  const results = join(SHARED_DATA, 'astryx-nights/nightly-2026-07-04');
  // A scripted agent that writes a correct page, so that no failure reproduces.
  const agent = `command:mkdir -p src && cp '${join(SHARED_DATA, 'toast-gate/after/1/page.tsx')}' src/page.tsx`;
  const report = await vibegateJson(['debug', '--results', results, '--agent', agent], {
    cwd: exampleFolder(),
    node: ASTRYX_NODE,
  });

  expect(report).toMatchObject({ date: '2026-07-04', closed: true, pullRequests: [] });
  expect(readText(report.ledger)).toContain('| 2026-07-04 | 92 | — | [results]');
  expect(readText(report.ledger)).toContain('| 2026-07-04 | 87 | 94 | 99 | 85 | 94 | [results]');
});
