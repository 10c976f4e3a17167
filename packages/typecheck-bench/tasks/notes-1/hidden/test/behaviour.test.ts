import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listed } from './client.ts';

test('a search is read as a form sends it', () => {
  assert.deepEqual(listed('/notes?q=Release+plan').map((note) => note.id), [2]);
  assert.deepEqual(listed('/notes?q=C%2B%2B').map((note) => note.id), [3]);
});
