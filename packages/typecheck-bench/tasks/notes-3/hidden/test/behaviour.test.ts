import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, listed } from './client.ts';

test('pages count from 1', () => {
  assert.deepEqual(listed('/notes').map((note) => note.id), [1, 2, 3]);
  assert.deepEqual(listed('/notes?page=1').map((note) => note.id), [1, 2, 3]);
  assert.deepEqual(listed('/notes?page=2').map((note) => note.id), [4]);
});

test('any other page is a bad request', () => {
  for (const page of ['0', 'last']) assert.equal(call('mina', 'GET', `/notes?page=${page}`).status, 400);
});
