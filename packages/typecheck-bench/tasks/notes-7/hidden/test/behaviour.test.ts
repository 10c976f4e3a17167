import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createApp } from '../src/app.ts';

function post(headers: Record<string, string>): number {
  const app = createApp([{ id: 'u1', fullName: 'Mina Park', role: 'member', token: 'mina' }]);
  return app({ method: 'POST', url: '/notes', headers: { authorization: 'Bearer mina', ...headers }, body: 'Agenda' }).status;
}

test('plain text is accepted', () => {
  assert.deepEqual([post({}), post({ 'Content-Type': 'text/plain' })], [201, 201]);
});

test('any other type is refused, however the header is spelt', () => {
  for (const name of ['Content-Type', 'content-type']) assert.equal(post({ [name]: 'application/json' }), 415);
});
