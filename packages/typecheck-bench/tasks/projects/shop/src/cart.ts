import type { Product } from './catalog/product.ts';
import { type Cents, sum } from './money.ts';

export interface Line {
  product: Product;
  quantity: number;
}

export interface Cart {
  lines: readonly Line[];
}

export const EMPTY_CART: Cart = { lines: [] };

export function addToCart(cart: Cart, product: Product, quantity = 1): Cart {
  if (!Number.isInteger(quantity) || quantity < 1) throw new RangeError(`Cannot add ${quantity} units.`);
  if (!cart.lines.some((line) => line.product.sku === product.sku)) {
    return { lines: [...cart.lines, { product, quantity }] };
  }
  return {
    lines: cart.lines.map((line) =>
      line.product.sku === product.sku ? { product, quantity: line.quantity + quantity } : line,
    ),
  };
}

export function removeFromCart(cart: Cart, sku: string): Cart {
  return { lines: cart.lines.filter((line) => line.product.sku !== sku) };
}

/** How many units the cart holds, for the badge in the header. */
export function unitCount(cart: Cart): number {
  return cart.lines.reduce((count, line) => count + line.quantity, 0);
}

export function lineTotal(line: Line): Cents {
  return line.product.price * line.quantity;
}

export function subtotal(cart: Cart): Cents {
  return sum(cart.lines.map(lineTotal));
}
