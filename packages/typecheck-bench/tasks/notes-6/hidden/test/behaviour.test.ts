import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createApp } from '../src/app.ts';

test('a new note belongs to whoever wrote it', () => {
  const app = createApp([
    { id: 'u1', fullName: 'Mina Park', role: 'member', token: 'mina' },
    { id: 'u2', fullName: 'Ivo Marin', role: 'member', token: 'ivo' },
  ]);
  const mina = { authorization: 'Bearer mina' };
  const { id, author } = JSON.parse(app({ method: 'POST', url: '/notes', headers: mina, body: 'Agenda' }).body);
  assert.equal(author, 'Mina Park');
  const url = `/notes/${id}`;
  assert.equal(app({ method: 'DELETE', url, headers: { authorization: 'Bearer ivo' } }).status, 403);
  assert.equal(app({ method: 'DELETE', url, headers: mina }).status, 204);
});
