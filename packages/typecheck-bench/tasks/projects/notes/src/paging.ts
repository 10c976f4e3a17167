import { HttpError } from './http/errors.ts';
import type { Query } from './http/query.ts';

export const PAGE_SIZE = 3;

export interface Page<Item> {
  items: Item[];
  total: number;
}

export function paginate<Item>(items: readonly Item[], offset: number): Page<Item> {
  return { items: items.slice(offset, offset + PAGE_SIZE), total: items.length };
}

export function requestedOffset(query: Query): number {
  const page = query.get('page') ?? '1';
  if (!/^[1-9]\d*$/.test(page)) throw new HttpError(400, 'Pages count from 1.');
  return (Number(page) - 1) * PAGE_SIZE;
}
