import { TypeFlags, type Type } from 'typescript/async';

export type Looseness = 'any' | 'never' | 'unknown';

export function loosenessOf(type: Type | undefined): Looseness | undefined {
  // What failed to compile acts as `any`, but it is the failure and no escape that a repair could inherit.
  if (!type || type.isErrorType()) return undefined;
  if (type.flags & TypeFlags.Any) return 'any';
  if (type.flags & TypeFlags.Never) return 'never';
  return type.flags & TypeFlags.Unknown ? 'unknown' : undefined;
}
