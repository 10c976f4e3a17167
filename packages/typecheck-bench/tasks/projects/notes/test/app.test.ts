import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call } from './client.ts';

test('a stranger is turned away', () => {
  assert.equal(call('nobody', 'GET', '/notes').status, 401);
});

test('a member removes only their own notes', () => {
  assert.equal(call('mina', 'DELETE', '/notes/4').status, 204);
  assert.equal(call('mina', 'DELETE', '/notes/3').status, 403);
});
