import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addToCart, EMPTY_CART, unitCount } from '../src/index.ts';
import { kettle, novel } from './samples.ts';

test('every unit is counted', () => {
  assert.equal(unitCount(EMPTY_CART), 0);
  assert.equal(unitCount(addToCart(addToCart(EMPTY_CART, novel, 3), kettle, 2)), 5);
});
