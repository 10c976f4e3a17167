import { type Cart, type Line, lineTotal, subtotal } from '../cart.ts';
import { type Customer, destinationOf } from '../customers.ts';
import { allocate, type Cents, sum } from '../money.ts';
import { type Coupon, discountFor } from './coupons.ts';
import { shippingFor } from './shipping.ts';
import { vatOn } from './tax.ts';

export interface QuotedLine extends Line {
  /** After the line's share of the discount. */
  net: Cents;
  vat: Cents;
}

export interface Quote {
  lines: QuotedLine[];
  discount: Cents;
  shipping: Cents;
  total: Cents;
}

export function quote(cart: Cart, customer: Customer, coupon?: Coupon): Quote {
  const { country } = destinationOf(customer);
  const discount = discountFor(subtotal(cart), coupon) ?? 0;
  const shares = allocate(discount, cart.lines.map(lineTotal));
  const lines = cart.lines.map((line, index) => {
    const net = lineTotal(line) - (shares[index] ?? 0);
    return { ...line, net, vat: vatOn(net, line.product.category, country) };
  });
  const shipping = shippingFor(cart, country);
  return { lines, discount, shipping, total: sum(lines.map((line) => line.net + line.vat)) + shipping };
}
