import type { Cart } from '../cart.ts';
import { COUNTRIES, type CountryCode } from '../countries.ts';
import type { Cents } from '../money.ts';

const TARIFFS: Record<string, { firstKilo: number; furtherKilo: number }> = {
  home: { firstKilo: 390, furtherKilo: 50 },
  near: { firstKilo: 790, furtherKilo: 120 },
  far: { firstKilo: 1190, furtherKilo: 200 },
};

/** The carrier charges for each kilo that is begun. */
export function shippingFor(cart: Cart, country: CountryCode): Cents {
  if (cart.lines.length === 0) return 0;
  const tariff = TARIFFS[COUNTRIES[country].zone] ?? { firstKilo: 1190, furtherKilo: 200 };
  const kilos = Math.max(1, Math.ceil(parcelKilos(cart)));
  return tariff.firstKilo + (kilos - 1) * tariff.furtherKilo;
}

function parcelKilos(cart: Cart): number {
  return cart.lines.reduce((total, line) => total + line.product.packedMass * line.quantity, 0) / 1000;
}
