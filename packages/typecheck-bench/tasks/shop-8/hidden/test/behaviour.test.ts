import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addToCart, EMPTY_CART, quote } from '../src/index.ts';
import { ada, kettle, novel } from './samples.ts';

const coupon = { kind: 'fixed', code: 'FIVE', amount: 500, minimumSpend: 2999 } as const;

test('a fixed coupon counts from its minimum spend', () => {
  assert.equal(quote(addToCart(EMPTY_CART, kettle), ada, coupon).discount, 500);
  assert.equal(quote(addToCart(EMPTY_CART, novel), ada, coupon).discount, 0);
});

test('it takes off no more than the goods cost', () => {
  assert.equal(quote(addToCart(EMPTY_CART, kettle), ada, { ...coupon, amount: 5000 }).discount, 2999);
});
