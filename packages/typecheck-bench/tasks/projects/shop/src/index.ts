export { addToCart, EMPTY_CART, removeFromCart, subtotal, unitCount } from './cart.ts';
export { createCatalog } from './catalog/catalog.ts';
export { isCountryCode } from './countries.ts';
export { formatMoney } from './money.ts';
export { markPaid, markShipped, placeOrder } from './orders/order.ts';
export { renderReceipt } from './orders/receipt.ts';
export { withdraw } from './orders/refunds.ts';
export { quote } from './pricing/quote.ts';
