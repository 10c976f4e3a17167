export interface Item {
  price: number;
}

export function add(a: number, b: number): number {
  return a + b;
}
