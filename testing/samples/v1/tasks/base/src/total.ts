import { add, type Item } from './add';

export function total(items: Item[]): number {
  return items.reduce((sum, item) => add(sum, item.price), 0);
}
