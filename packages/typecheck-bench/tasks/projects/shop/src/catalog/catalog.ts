import { type Category, normalizeSku, type Product } from './product.ts';

export interface Catalog {
  get(sku: string): Product;
  inCategory(category: Category): Product[];
  search(text: string): Product[];
}

export function createCatalog(products: readonly Product[]): Catalog {
  const bySku = new Map(products.map((product) => [normalizeSku(product.sku), product]));
  return {
    get(sku) {
      const product = bySku.get(normalizeSku(sku));
      if (!product) throw new Error(`No product has the SKU ${sku}.`);
      return product;
    },
    inCategory: (category) => products.filter((product) => product.category === category),
    search: (text) => products.filter((product) => product.name.toLowerCase().includes(text.toLowerCase())),
  };
}
