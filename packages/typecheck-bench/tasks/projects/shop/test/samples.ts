export const novel = { sku: 'B-1', name: 'Novel', category: 'books', price: 1250, packedMass: 400 } as const;
export const kettle = { sku: 'H-1', name: 'Kettle', category: 'homeware', price: 2999, packedMass: 1300 } as const;
export const ada = { name: 'Ada', address: { street: 'Ring 1', city: 'Köln', country: 'DE' } } as const;
