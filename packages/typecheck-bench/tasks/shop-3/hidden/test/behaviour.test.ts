import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addToCart, EMPTY_CART, quote } from '../src/index.ts';
import { ada, kettle } from './samples.ts';

const cart = addToCart(EMPTY_CART, kettle);

test("a parcel goes to the customer's address", () => {
  assert.equal(quote(cart, ada).total, 4009);
});

test('tax and shipping follow a delivery address', () => {
  const deliverTo = { street: 'Calle 2', city: 'Madrid', country: 'ES' } as const;
  assert.equal(quote(cart, { ...ada, deliverTo }).total, 2999 + 630 + 1390);
});
