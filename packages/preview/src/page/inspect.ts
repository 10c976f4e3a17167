import axe from 'axe-core';
import type { CDPSession } from 'playwright-core';
import type { RenderFinding } from '../rendering.ts';
import { originSchema, type Origin } from './messages.ts';

export interface Violation {
  readonly rule: string;
  readonly impact: RenderFinding['impact'] | null;
  readonly message: string;
  readonly html: string;
  readonly origin: Origin | null;
}

export const AXE_VERSION: string = axe.version;

// An attempt is a part of an app, which would supply these.
const WHOLE_PAGE_RULES = [
  'bypass',
  'document-title',
  'html-has-lang',
  'landmark-one-main',
  'page-has-heading-one',
  'region',
];
const MOST_NODES = 50;

const MOST_CONTENT = 500;

const LIST_CONTENT = `(function listContent(parent, found) {
  const hasArea = ({ width, height }) => width > 1 && height > 1;
  const isSeen = (element) => element?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  for (const node of [...parent.childNodes, ...(parent.shadowRoot?.childNodes ?? [])]) {
    if (found.length >= ${MOST_CONTENT}) break;
    if (node.nodeType === Node.TEXT_NODE) {
      const range = new Range();
      range.selectNode(node);
      let holder = parent;
      while (holder && getComputedStyle(holder).display === 'contents') holder = holder.parentElement;
      const text = node.data.trim();
      if (text !== '' && isSeen(holder) && hasArea(range.getBoundingClientRect())) found.push(text.slice(0, 200));
    }
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    const { backgroundImage, backgroundColor } = getComputedStyle(node);
    const box = node.getBoundingClientRect();
    // A skeleton or a swatch is content, and an empty backdrop is not.
    const isShape = node.childElementCount === 0 && box.height < innerHeight / 2 && backgroundColor !== 'rgba(0, 0, 0, 0)';
    const isDrawn = isShape || backgroundImage.includes('url(') ||
      node.matches('img, svg, canvas, video, iframe, input, textarea, select, button, progress, meter');
    if (isDrawn && isSeen(node) && hasArea(box)) found.push('<' + node.localName + '>');
    listContent(node, found);
  }
  return found;
})(document.body ?? document.createElement('body'), [])`;

/** The texts, controls, pictures and shapes that can be seen. */
export async function listContent(session: CDPSession): Promise<string[]> {
  return (await evaluateApart(session, LIST_CONTENT)) as string[];
}

export async function findViolations(session: CDPSession): Promise<Violation[]> {
  const rules = Object.fromEntries(WHOLE_PAGE_RULES.map((rule) => [rule, { enabled: false }]));
  const options = JSON.stringify({ rules, resultTypes: ['violations'], iframes: false, preload: false });
  const found = (await evaluateApart(
    session,
    `${axe.source};
    axe.run(document, ${options}).then(({ violations }) => violations.flatMap(({ id, help, nodes }) =>
      nodes.slice(0, ${MOST_NODES}).map(({ impact, html, failureSummary, target }) =>
        ({ rule: id, impact, html, message: help + '\\n' + failureSummary, selector: target.flat()[0] }))))`,
  )) as (Omit<Violation, 'origin'> & { selector: string })[];
  return Promise.all(
    found.map(async ({ selector, ...violation }) => {
      const expression = `vibegate.locate(${JSON.stringify(selector)})`;
      const { result } = await session.send('Runtime.evaluate', { expression, returnByValue: true });
      return { ...violation, origin: originSchema.safeParse(result.value).data ?? null };
    }),
  );
}

/** In an isolated world, which shares the page's document and none of its JavaScript. */
export async function evaluateApart(session: CDPSession, expression: string): Promise<unknown> {
  const { frameTree } = await session.send('Page.getFrameTree');
  const world = await session.send('Page.createIsolatedWorld', {
    frameId: frameTree.frame.id,
    worldName: 'vibegate',
  });
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
    expression,
    contextId: world.executionContextId,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  return result.value;
}
