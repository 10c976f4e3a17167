import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call } from './client.ts';

test("a moderator removes their own notes, and other people's unless they are pinned", () => {
  const statuses = [1, 2, 4].map((id) => call('bob', 'DELETE', `/notes/${id}`).status);
  assert.deepEqual(statuses, [403, 204, 204]);
});

test("a member still cannot remove another's note", () => {
  assert.equal(call('mina', 'DELETE', '/notes/3').status, 403);
});
