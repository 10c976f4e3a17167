import { redactForPublishing } from '@vibegate/github-io';
import { expect, test } from 'vitest';
import { RIGHT_DOCS, scriptedNight, TOAST_DOC } from './testing/scripted-night.ts';

test('a fix that the forge would not push is refused before any trial of it', async () => {
  const world = await scriptedNight({
    fix: { [TOAST_DOC]: `// ghp_${'k'.repeat(36)}\n${RIGHT_DOCS[TOAST_DOC]}` },
  });
  const report = await world.night({ forge: { ...world.forge, redact: redactForPublishing } });
  expect(report).toMatchObject({ pullRequests: [], closed: true });
  expect(report.failures[0].attempts[0]).toMatch(/shape of a key/);
  expect(world.requestsIn('validate')).toEqual([]);
});
