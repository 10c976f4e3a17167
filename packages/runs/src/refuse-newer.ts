import { readJsonFile } from './read-text-file.ts';

const FORMAT_VERSION = 1;

/** Not damage: whoever passes over a damaged file must let this through. */
export class NewerFormatError extends Error {}

/** Throws if a stored value is from a later release. It comes before any schema, since the rest may have any shape. */
export function refuseNewer(stored: unknown, source: string): void {
  const version = (stored as { readonly version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'number' || version <= FORMAT_VERSION) return;
  throw new NewerFormatError(
    `${source} has format version ${version}, and this Vibegate reads up to ${FORMAT_VERSION}. Upgrade Vibegate.`,
  );
}

/** The same for a file that is about to be replaced. One that is missing or damaged may be. */
export function refuseNewerFile(file: string): void {
  let stored: unknown;
  try {
    stored = readJsonFile(file, 'stored');
  } catch {
    return;
  }
  refuseNewer(stored, file);
}
