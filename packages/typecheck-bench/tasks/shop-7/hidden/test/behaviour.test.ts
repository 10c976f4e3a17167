import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addToCart, EMPTY_CART, placeOrder, quote, renderReceipt } from '../src/index.ts';
import { ada, kettle } from './samples.ts';

const cart = addToCart(EMPTY_CART, kettle);

test('a receipt names the coupon that was used', () => {
  const coupon = { kind: 'percent', code: 'TEN', percent: 10 } as const;
  assert.match(renderReceipt(placeOrder('7', ada, quote(cart, ada, coupon))), /^Saved with TEN: €3\.00$/m);
});

test('a receipt without a coupon names none', () => {
  assert.doesNotMatch(renderReceipt(placeOrder('7', ada, quote(cart, ada))), /Saved/);
});
