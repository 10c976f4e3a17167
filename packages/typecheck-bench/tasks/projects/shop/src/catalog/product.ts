import type { Cents } from '../money.ts';

export type Category = 'books' | 'food' | 'homeware';

export interface Product {
  sku: string;
  name: string;
  category: Category;
  /** Before tax. */
  price: Cents;
  /** Of one unit, in grams. */
  packedMass: number;
}

export function normalizeSku(sku: string): string {
  return sku.trim().toUpperCase();
}
