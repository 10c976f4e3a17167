import assert from 'node:assert/strict';
import { test } from 'node:test';
import { matchPath } from '../src/routing/pattern.ts';

test('a path of another shape does not match', () => {
  assert.equal(matchPath('/notes/:id', '/notes'), undefined);
  assert.equal(matchPath('/notes/:id', '/tags/7'), undefined);
});

test('parameters are decoded', () => {
  assert.deepEqual(matchPath('/tags/:tag', '/tags/to%20do'), { tag: 'to do' });
});
