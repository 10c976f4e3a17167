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

const HAS_CONTENT = `(function hasContent(parent) {
  const hasArea = ({ width, height }) => width > 1 && height > 1;
  return [...parent.childNodes, ...(parent.shadowRoot?.childNodes ?? [])].some((node) => {
    const isSeen = (element) => element?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (node.nodeType === Node.TEXT_NODE) {
      const range = new Range();
      range.selectNode(node);
      let holder = parent;
      while (holder && getComputedStyle(holder).display === 'contents') holder = holder.parentElement;
      return node.data.trim() !== '' && isSeen(holder) && hasArea(range.getBoundingClientRect());
    }
    if (node.nodeType !== Node.ELEMENT_NODE) return false;
    const { backgroundImage, backgroundColor } = getComputedStyle(node);
    const box = node.getBoundingClientRect();
    // A skeleton or a swatch is content, and an empty backdrop is not.
    const isShape = node.childElementCount === 0 && box.height < innerHeight / 2 && backgroundColor !== 'rgba(0, 0, 0, 0)';
    const isDrawn = isShape || backgroundImage.includes('url(') ||
      node.matches('img, svg, canvas, video, iframe, input, textarea, select, button, progress, meter');
    return (isDrawn && isSeen(node) && hasArea(box)) || hasContent(node);
  });
})(document.body ?? document.createElement('body'))`;

export async function hasContent(session: CDPSession): Promise<boolean> {
  return (await evaluateApart(session, HAS_CONTENT)) === true;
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
