import { destinationOf, formatAddress } from '../customers.ts';
import { formatMoney } from '../money.ts';
import type { Order } from './order.ts';

const HEADINGS: Record<string, string> = {
  placed: 'Order confirmation',
  cancelled: 'Cancellation',
  refunded: 'Credit note',
};

export function renderReceipt({ id, customer, quote, status }: Order): string {
  return [
    `${HEADINGS[status] ?? 'Invoice'} ${id}`,
    `${customer.name}, ${formatAddress(destinationOf(customer))}`,
    ...quote.lines.map((line) => `${line.quantity} x ${line.product.name}: ${formatMoney(line.net + line.vat)}`),
    `Shipping: ${formatMoney(quote.shipping)}`,
    `Total: ${formatMoney(quote.total)}`,
    ...(quote.couponCode ? [`Saved with ${quote.couponCode}: ${formatMoney(quote.discount)}`] : []),
  ].join('\n');
}
