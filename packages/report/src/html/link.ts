import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Element } from 'hast';
import { h } from 'hastscript';

/** A link to an http(s) address or an absolute path. Anything else is shown as text. */
export function link(address: string, label: string = address): Element {
  const href = hrefOf(address);
  if (href !== null) return h('a', { href, rel: 'noreferrer' }, label);
  return h('span', label === address ? address : `${label} (${address})`);
}

function hrefOf(address: string): string | null {
  if (isAbsolute(address)) return pathToFileURL(address).href;
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).href : null;
}
