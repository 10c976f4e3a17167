import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addToCart, EMPTY_CART, quote } from '../src/index.ts';
import { ada, novel } from './samples.ts';

test("each country has its zone's tariff", () => {
  const charges = (['DE', 'AT', 'NL', 'ES'] as const).map(
    (country) => quote(addToCart(EMPTY_CART, novel), { ...ada, address: { ...ada.address, country } }).shipping,
  );
  assert.deepEqual(charges, [390, 790, 790, 1190]);
});
