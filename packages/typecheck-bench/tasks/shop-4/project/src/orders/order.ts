import type { Customer } from '../customers.ts';
import type { Quote } from '../pricing/quote.ts';

export type Status = 'placed' | 'paid' | 'shipped' | 'cancelled';

export interface Order {
  id: string;
  customer: Customer;
  quote: Quote;
  status: Status;
}

export function placeOrder(id: string, customer: Customer, quote: Quote): Order {
  if (quote.lines.length === 0) throw new Error('An order needs at least one line.');
  return { id, customer, quote, status: 'placed' };
}

export function markPaid(order: Order): Order {
  if (order.status !== 'placed') throw new Error(`Order ${order.id} is ${order.status}.`);
  return { ...order, status: 'paid' };
}

export function markShipped(order: Order): Order {
  if (order.status !== 'paid') throw new Error(`Order ${order.id} is ${order.status}.`);
  return { ...order, status: 'shipped' };
}
