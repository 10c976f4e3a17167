import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as shop from '../src/index.ts';
import { ada, kettle } from './samples.ts';

const placed = shop.placeOrder('7', ada, shop.quote(shop.addToCart(shop.EMPTY_CART, kettle), ada));

test('withdrawing from a paid order gives a credit note, once', () => {
  const { order, repaid } = shop.withdraw(shop.markPaid(placed));
  assert.equal(repaid, 4009);
  assert.match(shop.renderReceipt(order), /^Credit note 7/);
  assert.throws(() => shop.withdraw(order));
});

test('withdrawing from an unpaid order cancels it', () => {
  assert.match(shop.renderReceipt(shop.withdraw(placed).order), /^Cancellation 7/);
});
