import { COUNTRIES, type CountryCode } from './countries.ts';

export interface Address {
  street: string;
  city: string;
  country: CountryCode;
}

export interface Customer {
  name: string;
  address: Address;
  /** Set when parcels go somewhere other than the customer's own address. */
  deliverTo?: Address;
}

export function destinationOf(customer: Customer): Address {
  return customer.deliverTo ?? customer.address;
}

export function formatAddress(address: Address): string {
  return `${address.street}, ${address.city}, ${COUNTRIES[address.country].name}`;
}
