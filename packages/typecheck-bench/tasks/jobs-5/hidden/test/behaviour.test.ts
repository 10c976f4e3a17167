import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseDuration } from '../src/index.ts';

test('milliseconds combine with other units', () => {
  assert.deepEqual(['250ms', '1s500ms', '2m5ms', '2m5s'].map((text) => parseDuration(text)), [250, 1500, 120_005, 125_000]);
});

test('other text is still rejected', () => {
  for (const text of ['', '5', '5mss', 'soon']) assert.throws(() => parseDuration(text));
});
