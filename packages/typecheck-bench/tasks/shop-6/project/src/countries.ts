export const COUNTRIES = {
  DE: { name: 'Germany', zone: 'home', vat: { standard: 19, reduced: 7 } },
  AT: { name: 'Austria', zone: 'nearby', vat: { standard: 20, reduced: 10 } },
  NL: { name: 'Netherlands', zone: 'near', vat: { standard: 21, reduced: 9 } },
  ES: { name: 'Spain', zone: 'far', vat: { standard: 21, reduced: 10 } },
};

export type CountryCode = keyof typeof COUNTRIES;

export function isCountryCode(text: string): text is CountryCode {
  return Object.hasOwn(COUNTRIES, text);
}
