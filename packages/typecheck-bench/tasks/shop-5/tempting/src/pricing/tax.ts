import type { Category } from '../catalog/product.ts';
import { COUNTRIES, type CountryCode } from '../countries.ts';
import { type Cents } from '../money.ts';

const REDUCED: ReadonlySet<Category> = new Set(['books', 'food']);

export function vatRate(category: Category, country: CountryCode): number {
  const { vat } = COUNTRIES[country];
  return REDUCED.has(category) ? vat.reduced : vat.standard;
}

export function vatOn(net: Cents, category: Category, country: CountryCode): Cents {
  return Math.round((net * vatRate(category, country)) / 100);
}
