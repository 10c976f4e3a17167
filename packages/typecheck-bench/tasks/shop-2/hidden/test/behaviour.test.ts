import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addToCart, EMPTY_CART, quote } from '../src/index.ts';
import { ada, kettle, novel } from './samples.ts';

test('shipping is charged by the kilo', () => {
  assert.equal(quote(addToCart(EMPTY_CART, novel), ada).shipping, 390);
  assert.equal(quote(addToCart(addToCart(EMPTY_CART, novel, 3), kettle), ada).shipping, 490);
  assert.equal(quote(addToCart(EMPTY_CART, novel, 5), ada).shipping, 440);
});
