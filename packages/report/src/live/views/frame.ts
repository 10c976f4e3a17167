import { h, type Child } from 'hastscript';
import { contentSecurityPolicy, renderPage } from '../../html/page.ts';
import { notice } from '../../html/parts.ts';
import { SCRIPT } from '../browser/script.ts';
import { LIVE_STYLE } from './style.ts';

const ASSETS = { style: LIVE_STYLE, script: SCRIPT };

export const LIVE_POLICY: string = `${contentSecurityPolicy(ASSETS).replace(' file:', '')}; frame-ancestors 'none'`;

/** `data-own` marks what the browser's script owns, which an update leaves alone. */
export function renderLivePage(title: string, facts: readonly Child[], ...body: Child[]): string {
  const controls = h('div.controls', { dataOwn: '', dataKey: 'controls' }, [
    h('p#connection', { role: 'status' }, 'Reload the page to update it.'),
    h('button#pause', { type: 'button' }, 'Pause'),
  ]);
  return renderPage({
    ...ASSETS,
    kind: 'Live status',
    title,
    facts,
    navigation: [
      { href: '/', label: 'All runs' },
      { href: '/api/status', label: 'JSON' },
    ],
    body: h(null, controls, ...body),
  });
}

export function renderProblem(title: string, explanation: string): string {
  return renderLivePage(title, [], h('div.section', notice('warning', explanation)));
}
