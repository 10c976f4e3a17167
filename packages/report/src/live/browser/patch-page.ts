/// <reference lib="dom" />

/** `patchPage` reaches the browser as text, with the functions that it calls. */
export const PATCH_HELPERS: readonly unknown[] = [
  patchNode,
  patchText,
  patchAttributes,
  patchChildren,
  patchLog,
  keyChildren,
  isInUse,
  holdsSelection,
  findFocusedLink,
];

/** Makes `current` read as `next` by changing only what differs, so that focus, selection, scrolling and open panels stay. */
export function patchPage(current: Element, next: Element): void {
  const focused = document.activeElement;
  const hasTwin = findFocusedLink(next, focused) !== undefined;
  const newLog = next.querySelector('[data-resume]');
  patchNode(current, next, hasTwin ? null : focused);
  if (newLog && current.contains(newLog)) newLog.scrollTop = newLog.scrollHeight;
  // A run that ends moves to another list, and the focus goes with it.
  if (document.activeElement !== focused) findFocusedLink(current, focused)?.focus({ preventScroll: true });
}

function patchNode(current: Node, next: Node, focused: Element | null): void {
  if (current instanceof Text && next instanceof Text) patchText(current, next.data);
  if (!(current instanceof HTMLElement && next instanceof HTMLElement) || 'own' in current.dataset) return;
  patchAttributes(current, next);
  if ('resume' in next.dataset) patchLog(current, next, focused);
  else patchChildren(current, next, [...current.childNodes], focused);
}

function patchText(current: Text, text: string): void {
  if (current.data === text) return;
  let same = 0;
  while (same < text.length && current.data[same] === text[same]) same++;
  current.replaceData(same, current.length - same, text.slice(same));
}

function patchAttributes(current: Element, next: Element): void {
  for (const name of new Set([...current.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (name === 'open' || name === 'data-trimmed' || value === current.getAttribute(name)) continue;
    if (value === null) current.removeAttribute(name);
    else current.setAttribute(name, value);
  }
}

/** `replaceable` are the last children of `current`: those that the children of `next` take the place of. */
function patchChildren(
  current: Element,
  next: Element,
  replaceable: ChildNode[],
  focused: Element | null,
): void {
  const before = keyChildren(replaceable);
  const after = keyChildren([...next.childNodes]);
  const staying = [];
  for (const [key, child] of before) {
    if (after.has(key)) staying.push(child);
    else if (!isInUse(child, focused)) child.remove();
    else if (child instanceof HTMLElement) child.dataset['stale'] = '';
  }
  for (const [key, child] of after) {
    const match = before.get(key);
    if (match && match === staying[0]) staying.shift();
    else {
      if (match) staying.splice(staying.indexOf(match), 1);
      current.insertBefore(match ?? child, staying[0] ?? null);
    }
    if (match) patchNode(match, child, focused);
  }
}

/** The server sends only the log's new lines. It follows them unless the reader has scrolled up or selected some. */
function patchLog(log: HTMLElement, next: HTMLElement, focused: Element | null): void {
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
  const isFollowing = isAtEnd && !holdsSelection(log);
  const from = Number(next.dataset['from']);
  const lines = [...log.children];
  patchChildren(
    log,
    next,
    lines.filter((line) => Number(line.getAttribute('data-at')) >= from),
    focused,
  );
  const excess = log.childElementCount - (isFollowing ? 2000 : 20_000);
  for (const line of lines.slice(0, Math.max(0, excess))) {
    line.remove();
    log.dataset['trimmed'] = '';
  }
  if (isFollowing) log.scrollTop = log.scrollHeight;
}

/** A child without a key is known by its place among the children of its name. */
function keyChildren(children: readonly ChildNode[]): Map<string, ChildNode> {
  const counts = new Map<string, number>();
  return new Map(
    children.map((child) => {
      const key = child instanceof Element ? (child.getAttribute('data-key') ?? child.id) : '';
      const name = `${child.nodeName} ${key}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${name} ${counts.get(name)}`, child];
    }),
  );
}

function isInUse(node: Node, focused: Element | null): boolean {
  return node.contains(focused) || holdsSelection(node);
}

function holdsSelection(node: Node): boolean {
  const selection = getSelection();
  return selection !== null && !selection.isCollapsed && selection.getRangeAt(0).intersectsNode(node);
}

function findFocusedLink(root: Element, focused: Element | null): HTMLAnchorElement | undefined {
  const href = focused?.getAttribute('href');
  return [...root.querySelectorAll('a')].find((link) => link.getAttribute('href') === href);
}
