import { expect, test } from 'vitest';
import { readText, tempFolder } from '../../../../testing/folders.ts';
import { listRuns } from '../index.ts';
import { otherProcess } from '../testing/processes.ts';

const KEYS = 100;

test('processes that race for the same work do each attempt once', async () => {
  const [root, notes] = [tempFolder(), tempFolder()];
  const racers = [1, 2, 3, 4].map(() =>
    otherProcess(`
      import { appendFileSync, existsSync } from 'node:fs';
      console.log('ready');
      for await (const _ of process.stdin);
      for (let key = 0; key < ${KEYS}; key++) {
        const identity = { key: String(key), reuse: (stored) => stored };
        const begin = () => runs.withRun({ root: ${JSON.stringify(root)}, kind: 'trial', identity }, async (run) => {
          appendFileSync(${JSON.stringify(`${notes}/worked`)}, key + '\\n');
          await run.enter('agent');
          if (!existsSync(run.folder + '/attempts')) throw new Error('The first attempt fails.');
          return process.pid;
        });
        console.log(await begin().catch(begin));
      }`),
  );
  await expect
    .poll(() => racers.every(({ printed }) => printed() === 'ready'), { timeout: 60_000 })
    .toBe(true);
  for (const { child } of racers) child.stdin.end();

  expect(new Set(await Promise.all(racers.map(({ ended }) => ended))).size).toBe(1);
  expect(readText(notes, 'worked').trim().split('\n')).toHaveLength(2 * KEYS);
  expect(await listRuns(root)).toMatchObject(
    Array.from({ length: KEYS }, () => ({ phase: 'done', attempt: 2 })),
  );
});
