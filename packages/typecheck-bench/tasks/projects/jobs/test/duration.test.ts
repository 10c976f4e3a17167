import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseDuration } from '../src/time/duration.ts';

test('every unit is read', () => {
  assert.equal(parseDuration('45s'), 45_000);
  assert.equal(parseDuration('1h30m'), 5_400_000);
  assert.equal(parseDuration('250ms'), 250);
});
