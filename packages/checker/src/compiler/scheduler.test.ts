import { expect, test } from 'vitest';
import { createScheduler } from './scheduler.ts';

/** A scheduler that notes what it does. `whileBuilding` runs as the first program is made. */
function watchedScheduler(whileBuilding = () => {}) {
  const events = [];
  const program = {
    getSourceFileNames: async () => [],
    getSourceFile: async () => ({ externalModuleIndicator: true }),
    getSyntacticDiagnostics: async () => [],
    getSemanticDiagnostics: async () => [],
  };
  const check = () =>
    new Promise((resolve, fail) =>
      scheduler.add({ files: { 'page.ts': 'export {};' }, run: async () => resolve, fail }),
    );
  const scheduler = createScheduler({
    project: '/project',
    harmless: new Set(),
    withPrograms: (_jobs, work) =>
      work(async (files) => {
        if (events.push(`program of ${files.length}`) === 1) whileBuilding(check);
        return program;
      }),
    async linger() {
      events.push('linger');
      void check();
    },
  });
  return { events, check, scheduler };
}

test('checks that are made in turn, alone or in groups, never wait for others', async () => {
  const { events, check, scheduler } = watchedScheduler();
  await check();
  await check();
  await Promise.all([check(), check()]);
  await check();
  await scheduler.idle();
  expect(events).toEqual(['program of 1', 'program of 1', 'program of 2', 'program of 1']);
});

test('a check that arrives while another is unanswered waits for company', async () => {
  const { events, check, scheduler } = watchedScheduler((another) => void another());
  await check();
  await scheduler.idle();
  expect(events).toEqual(['program of 1', 'linger', 'program of 2']);
});
