import type { Cents } from '../money.ts';
import type { Order } from './order.ts';

export interface Withdrawal {
  order: Order;
  repaid: Cents;
}

/** The customer withdraws from the order. Shipping is repaid only if the parcel has not left. */
export function withdraw(order: Order): Withdrawal {
  if (order.status === 'placed') return { order: { ...order, status: 'cancelled' }, repaid: 0 };
  if (order.status !== 'paid' && order.status !== 'shipped') {
    throw new Error(`Order ${order.id} is ${order.status}.`);
  }
  const kept = order.status === 'shipped' ? order.quote.shipping : 0;
  return { order: { ...order, status: 'refunded' }, repaid: order.quote.total - kept };
}
