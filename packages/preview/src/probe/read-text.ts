/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Span } from './find-text.ts';

/** An element that is laid out, and the stretch of the page's text that it holds. */
export interface Box extends Span {
  /** An index among the boxes, or -1. */
  readonly parent: number;
  readonly isSeen: boolean;
}

export interface PageText {
  readonly text: string;
  readonly boxes: readonly Box[];
  /** One for each box. */
  readonly elements: readonly Element[];
}

type Area = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** What clips an element's children, by their `position`. */
type Clips = Readonly<Record<'flow' | 'absolute' | 'fixed', Area>>;

/* oxlint-disable unicorn/consistent-function-scoping -- The function is sent to the page as text, so it must hold all that it calls. */

/** Runs in the page. The text that a sighted person can read, scrolling if need be. */
export function readText(gap: string): PageText {
  const everywhere = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
  const nowhere = { left: 0, top: 0, right: 0, bottom: 0 };
  const viewport = { ...nowhere, right: innerWidth, bottom: innerHeight };
  const sheet = { ...everywhere, left: document.dir === 'rtl' ? -Infinity : -scrollX, top: -scrollY };
  const pageClips = { flow: sheet, absolute: sheet, fixed: viewport };
  const boxes: Box[] = [];
  const elements: Element[] = [];
  let text = '';
  let previous: Area | undefined;
  visit(document.documentElement, -1, pageClips, false);
  return { text, boxes, elements };

  function visit(element: Element, parent: number, inherited: Clips, isInFaded: boolean): void {
    const style = getComputedStyle(element);
    const hasBox = style.display !== 'contents';
    if (hasBox && !element.checkVisibility()) return;
    const isOnTop = element.matches(':modal, :popover-open');
    const outer = isOnTop ? pageClips : inherited;
    const clip = outer[style.position === 'fixed' || style.position === 'absolute' ? style.position : 'flow'];
    const isFaded =
      (isInFaded && !isOnTop) ||
      style.opacity === '0' ||
      /^inset\((50|100)%/.test(style.clipPath) ||
      (/absolute|fixed/.test(style.position) &&
        /^rect\(([01]px,? ?){4}\)/.test(style.getPropertyValue('clip')));
    const isPainted = !isFaded && style.visibility === 'visible';
    const rect = element.getBoundingClientRect();
    const isSeen = isPainted && overlaps(rect, clip);
    const flow = hasBox ? clipInside(element, style, rect, clip) : clip;
    const holdsFixed = style.transform !== 'none';
    const clips = {
      flow,
      absolute: holdsFixed || style.position !== 'static' ? flow : outer.absolute,
      fixed: holdsFixed ? flow : outer.fixed,
    };

    const index = elements.push(element) - 1;
    const box = { parent, isSeen, start: text.length, end: text.length };
    boxes.push(box);
    if (isSeen) add(drawnText(element, '::before') + faceOf(element));
    for (const child of childrenOf(element, style)) {
      if (child instanceof Element) visit(child, index, clips, isFaded);
      else if (child instanceof Text && isPainted && hasInk(style)) addNode(child, flow);
    }
    if (isSeen) add(drawnText(element, '::after'));
    box.end = text.length;
  }

  function clipInside(element: Element, style: CSSStyleDeclaration, rect: Area, clip: Area): Area {
    if (element === document.documentElement || element === document.body) return clip;
    if (style.display === 'inline' || style.overflow === 'visible') return clip;
    if (!overlaps(rect, clip)) return nowhere;
    const along = (overflow: string, from: keyof Area, to: keyof Area): [number, number] => {
      if (/auto|scroll/.test(overflow)) return [-Infinity, Infinity];
      if (overflow === 'visible') return [clip[from], clip[to]];
      return [Math.max(rect[from], clip[from]), Math.min(rect[to], clip[to])];
    };
    const [left, right] = along(style.overflowX, 'left', 'right');
    const [top, bottom] = along(style.overflowY, 'top', 'bottom');
    return { left, right, top, bottom };
  }

  // Text for screen readers is left one pixel.
  function overlaps(a: Area, b: Area): boolean {
    return (
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
    );
  }

  function hasInk(style: CSSStyleDeclaration): boolean {
    return !/^rgba\(.*, 0\)$|\/ 0\)$/.test(style.color) || style.backgroundClip === 'text';
  }

  function childrenOf(element: Element, style: CSSStyleDeclaration): Node[] {
    if (element.matches('select, textarea') || style.contentVisibility === 'hidden') return [];
    if (element.matches('details:not([open])')) return [...element.querySelectorAll(':scope > summary')];
    if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
    return [...(element.shadowRoot ?? element).childNodes];
  }

  // What was typed is left out, or a probe would see its own words.
  function faceOf(element: Element): string {
    if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label ?? '';
    return element instanceof HTMLInputElement && /button|submit|reset/.test(element.type)
      ? element.value
      : '';
  }

  function drawnText(element: Element, pseudo: string): string {
    const style = getComputedStyle(element, pseudo);
    if (style.display === 'none' || style.visibility !== 'visible' || style.opacity === '0') return '';
    return /^"([^"\\]*)"/.exec(style.content)?.[1] ?? '';
  }

  function addNode(node: Text, clip: Area): void {
    const range = document.createRange();
    range.selectNode(node);
    add(
      node.data,
      [...range.getClientRects()].filter((line) => overlaps(line, clip)),
    );
  }

  function add(piece: string, lines?: readonly Area[]): void {
    const words = piece
      .normalize()
      .replaceAll(/\p{Cf}/gu, '')
      .replaceAll(/\s+/g, ' ');
    if (words.trim() === '' || lines?.length === 0) return;
    const first = lines?.[0];
    const touches =
      first &&
      previous &&
      Math.abs(first.left - previous.right) < 1 &&
      Math.abs(first.bottom - previous.bottom) < 1;
    // A capital after a small letter begins a new word, even with no room between them.
    const isJoined = touches && !words.startsWith(' ') && !/^\p{Ll}\p{Lu}/u.test(text.slice(-1) + words);
    text += (isJoined || text === '' ? '' : gap) + words.trim();
    previous = words.endsWith(' ') ? undefined : lines?.at(-1);
  }
}
