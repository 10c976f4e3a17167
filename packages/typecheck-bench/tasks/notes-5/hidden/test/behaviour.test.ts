import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listed } from './client.ts';

test('a tag may hold any character', () => {
  const found = ['ci/cd', 'c++', 'café'].map((tag) => listed(`/tags/${encodeURIComponent(tag)}`)[0]?.id);
  assert.deepEqual(found, [2, 3, 4]);
});
