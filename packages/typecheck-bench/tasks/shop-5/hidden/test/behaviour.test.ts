import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addToCart, EMPTY_CART, quote } from '../src/index.ts';
import { ada, kettle, novel } from './samples.ts';

test('tax is rounded to the nearest cent', () => {
  assert.equal(quote(addToCart(EMPTY_CART, novel), ada).lines[0]?.vat, 88);
  assert.equal(quote(addToCart(EMPTY_CART, kettle, 3), ada).lines[0]?.vat, 1709);
});

test('a discount is rounded to the nearest cent', () => {
  const coupon = { kind: 'percent', code: 'TEN', percent: 10 } as const;
  assert.equal(quote(addToCart(EMPTY_CART, kettle), ada, coupon).discount, 300);
  assert.equal(quote(addToCart(EMPTY_CART, kettle, 6), ada, coupon).discount, 1799);
});
