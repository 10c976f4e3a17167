import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addToCart, EMPTY_CART, quote } from '../src/index.ts';
import { ada, kettle } from './samples.ts';

test('an empty cart costs nothing', () => {
  assert.equal(quote(EMPTY_CART, ada).total, 0);
});

test('a quote adds tax and shipping', () => {
  assert.equal(quote(addToCart(EMPTY_CART, kettle), ada).total, 4009);
});
