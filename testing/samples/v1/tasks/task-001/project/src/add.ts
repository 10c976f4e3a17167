export interface Item {
  price: number;
}

function add(a: number, b: number): number {
  return a + b;
}
