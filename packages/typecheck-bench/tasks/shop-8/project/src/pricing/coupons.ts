import { type Cents, percentOf } from '../money.ts';

export type Coupon =
  | { kind: 'percent'; code: string; percent: number }
  | { kind: 'fixed'; code: string; amount: Cents; minimumSpend: Cents };

/** Never more than the goods cost. */
export function discountFor(goods: Cents, coupon: Coupon | undefined): Cents | undefined {
  if (!coupon) return 0;
  if (coupon.kind === 'percent') return Math.min(goods, percentOf(goods, coupon.percent));
}
