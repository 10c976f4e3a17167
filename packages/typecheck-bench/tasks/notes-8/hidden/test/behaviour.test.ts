import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createApp } from '../src/app.ts';

function post(body: string) {
  const app = createApp([{ id: 'u1', fullName: 'Mina Park', role: 'member', token: 'mina' }]);
  const { title, tags } = JSON.parse(app({ method: 'POST', url: '/notes', headers: { authorization: 'Bearer mina' }, body }).body);
  return { title, tags };
}

test('each line after the title is a tag', () => {
  assert.deepEqual(post('Agenda'), { title: 'Agenda', tags: [] });
  assert.deepEqual(post('Agenda\nhome\nto do'), { title: 'Agenda', tags: ['home', 'to do'] });
});
