import type { Lookup } from '@vibegate/runner/internal';

/** The look-ups that asked for a component, or were answered with its page. `Card.Root` is on the page of `Card`. */
export function lookupsOf(component: string, lookups: readonly Lookup[]): Lookup[] {
  const names = new Set([component, component.replace(/\..*/, '')].map(plain));
  const isNamed = (text: string): boolean => text.split(/[\s,/=]+/).some((word) => names.has(plain(word)));
  // A list of all the components names each one too, but not as a heading of its own.
  const hasPage = ({ stdout }: Lookup): boolean =>
    [...stdout.matchAll(/^#{1,3} +(.+)$/gm)].some(([, heading = '']) => names.has(plain(heading)));
  return lookups.filter((lookup) => lookup.args.some(isNamed) || (isAnswered(lookup) && hasPage(lookup)));
}

/** One call may ask for several pages, and fail for one of them. A reader that leaves early ends it by a signal. */
export function isAnswered({ stdout }: Lookup): boolean {
  return stdout.trim() !== '';
}

export function mentions(text: string, word: string): boolean {
  return new RegExp(String.raw`(?<![\w-])${word.replaceAll(/\W/g, String.raw`\$&`)}(?![\w-])`).test(text);
}

/** `text-field` and `TextField` are one name. */
function plain(name: string): string {
  return name.toLowerCase().replaceAll(/[^\p{L}\p{N}.]/gu, '');
}
