import { createHash } from 'node:crypto';
import type { Nodes } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h, type Child } from 'hastscript';
import { safeText } from './safe-text.ts';
import { STYLESHEET } from './stylesheet.ts';

export interface Page {
  /** The heading, and with `kind` the title of the tab. */
  readonly title: string;
  /** After the title, in a lighter type. */
  readonly subtitle?: string;
  /** What sort of page it is, such as "Night report". */
  readonly kind: string;
  /** Short facts under the heading. */
  readonly facts?: readonly Child[];
  readonly navigation?: readonly { readonly href: string; readonly label: string }[];
  readonly body: Child;
  /** The page's own rules, after the shared ones. Trusted, so never built from data. */
  readonly style?: string;
  /** Trusted, so never built from data. It may fetch from the page's own origin. */
  readonly script?: string;
}

/** A whole document. Its policy allows only this style and script, so `style` attributes have no effect. */
export function renderPage(page: Page): string {
  const { title, subtitle, kind, facts = [], navigation = [], body, script } = page;
  const links = navigation.map(({ href, label }) => h('a', { href }, label));
  const head = h('head', [
    h('meta', { charset: 'utf-8' }),
    h('meta', { httpEquiv: 'Content-Security-Policy', content: contentSecurityPolicy(page) }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', { name: 'referrer', content: 'no-referrer' }),
    h('title', [title, subtitle, kind, 'Vibegate'].filter(Boolean).join(' · ')),
    h('link', { rel: 'icon', href: 'data:,' }),
    h('style', styleOf(page)),
  ]);
  const frame = h('body', [
    h('header.masthead', [
      h('a.skip', { href: '#content' }, 'Skip to the content'),
      h('p.brand', [h('strong', 'Vibegate'), ' ', h('span', kind)]),
      links.length === 0 ? null : h('nav', { ariaLabel: 'Sections' }, links),
    ]),
    h('main#content', { tabIndex: -1 }, [
      h('h1', subtitle === undefined ? title : [title, ' ', h('span.muted', subtitle)]),
      facts.length === 0 ? null : h('ul.facts', ...facts.map((fact) => h('li', {}, fact))),
      ...h(null, body).children,
    ]),
    script === undefined ? null : h('script', { type: 'module' }, script),
  ]);
  return `<!doctype html>\n${renderFragment(h('html', { lang: 'en' }, [head, frame]))}\n`;
}

/** Markup for part of a page, with all of its text made harmless. */
export function renderFragment(content: Child): string {
  const root = h(null, content);
  makeHarmless(root);
  return toHtml(root);
}

/** What `renderPage` puts in the page, for a server to send as a header too. */
export function contentSecurityPolicy(page: Pick<Page, 'style' | 'script'>): string {
  const scripting =
    page.script === undefined ? [] : [`script-src ${hashOf(page.script)}`, "connect-src 'self'"];
  return [
    "default-src 'none'",
    `style-src ${hashOf(styleOf(page))}`,
    "img-src 'self' data: file:",
    ...scripting,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function styleOf({ style = '' }: Pick<Page, 'style'>): string {
  return STYLESHEET + style;
}

function hashOf(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

// Done to the finished tree, so that no view can forget it.
function makeHarmless(node: Nodes): void {
  if (node.type === 'text') node.value = safeText(node.value);
  if (node.type === 'element') {
    if (node.tagName === 'style' || node.tagName === 'script') return;
    for (const name of ['ariaLabel', 'alt', 'title']) {
      const value = node.properties[name];
      if (typeof value === 'string') node.properties[name] = safeText(value);
    }
  }
  if ('children' in node) node.children.forEach(makeHarmless);
}
