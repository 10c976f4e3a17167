import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listed } from './client.ts';

test('an author is shown as other people know them', () => {
  assert.deepEqual(listed('/notes').map((note) => note.author), ['Mina Park', 'Bob', 'Former member']);
});
