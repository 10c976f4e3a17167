/**
 * Runs in the page before any code of the agent's, with `modules` and `loadSetup` in scope. It is text because it
 * is bundled with the project's React. It sends its messages through a binding that it first hides from the page.
 */
export const PAGE_RUNTIME = String.raw`
const { stringify } = JSON;
const binding = globalThis.vibegateSend;
delete globalThis.vibegateSend;
const send = (message) => binding(stringify(message));
Error.stackTraceLimit = 60;

// React tells its developer tools which component it is working on.
let currentFiber = () => null;
globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject(renderer) {
    currentFiber = renderer.getCurrentFiber ?? currentFiber;
    return 1;
  },
};

// Where the agent wrote each element. A clone has new props, but keeps its stack.
const sources = new WeakMap();
function note(element, source) {
  sources.set(element.props, source);
  const stack = element._debugStack;
  if (stack) sources.set(stack, sources.has(stack) ? undefined : source);
  return element;
}

const exported = new Map();
function nameExports(specifier, members, prefix) {
  for (const key of Object.keys(members)) {
    if (prefix && !/^[A-Z]/.test(key)) continue;
    const value = members[key];
    if (Object(value) !== value) continue;
    const name = prefix + (key === 'default' ? specifier.split('/').pop() : key);
    exported.set(value, [...(exported.get(value) ?? []), { specifier, name }]);
    if (!prefix) nameExports(specifier, value, name + '.');
  }
}

// The agent's element that a fiber comes from, and the library's names for its component.
function originOf(start) {
  for (let fiber = start; fiber; fiber = fiber._debugOwner ?? fiber.return) {
    const source = sources.get(fiber.pendingProps) ?? sources.get(fiber._debugStack) ?? fiber._debugSource;
    if (!source) continue;
    const names = exported.get(fiber.elementType) ?? exported.get(fiber.type) ?? [];
    return { file: source.fileName, line: source.lineNumber, column: source.columnNumber, names };
  }
  return null;
}

function fiberOf(start) {
  for (let node = start; node; node = node.parentNode ?? node.host) {
    const key = Object.keys(node).find((each) => each.startsWith('__reactFiber$'));
    if (key) return node[key];
  }
  return null;
}

const startTimer = setTimeout.bind(globalThis);
let eventTarget = null;
for (const type of ['click', 'input', 'change', 'keydown', 'submit', 'pointerdown']) {
  addEventListener(type, (event) => {
    eventTarget = event.target;
    startTimer(() => (eventTarget = null));
  }, true);
}

function report(error, fiber) {
  const isError = error instanceof Error;
  let message = 'A value that cannot be printed';
  try {
    message = String(isError ? error.message : error);
  } catch {}
  // A class of the agent's own would give each trial a signature of its own.
  const kinds = [TypeError, RangeError, ReferenceError, SyntaxError, URIError, DOMException];
  const name = kinds.find((kind) => error instanceof kind)?.name ?? 'Error';
  const stack = isError ? String(error.stack) : '';
  send({ kind: 'error', name, message, stack, origin: originOf(fiber ?? fiberOf(eventTarget)) });
}
addEventListener('error', (event) => {
  // Chromium's notice that it put off a layout step comes as an error event, though nothing was thrown.
  if (event.error === null && event.message.startsWith('ResizeObserver loop')) return;
  report(event.error ?? event.message, currentFiber());
});
addEventListener('unhandledrejection', (event) => report(event.reason, null));

// A page often shows its content after a short pretended wait, which is sat out.
const timers = new Set();
const stopTimer = clearTimeout.bind(globalThis);
globalThis.setTimeout = (work, delay, ...rest) => {
  const id = startTimer(work, delay, ...rest);
  if (!(delay > 1500)) {
    timers.add(id);
    startTimer(() => timers.delete(id), delay);
  }
  return id;
};
globalThis.clearTimeout = (id) => {
  timers.delete(id);
  stopTimer(id);
};
async function settle() {
  const pause = () => new Promise((resolve) => requestAnimationFrame(() => startTimer(resolve)));
  const end = performance.now() + 2000;
  for (let quiet = 0; quiet < 2 && performance.now() < end; quiet = timers.size > 0 ? 0 : quiet + 1) await pause();
  await document.fonts.ready;
}

const isComponent = (value) => typeof value === 'function' || value?.$$typeof !== undefined;
function choosePages(page) {
  if (isComponent(page.default)) return ['default'];
  const names = Object.keys(page).filter(
    (name) => /^\p{Lu}/u.test(name) && isComponent(page[name]) && !page[name].Provider,
  );
  const likely = names.filter((name) => /(?:Page|App)$/.test(name));
  return likely.length === 1 ? likely : names;
}

function mount(page, libraries) {
  for (const [specifier, members] of libraries) nameExports(specifier, members, '');
  const names = choosePages(page);
  if (names.length > 1) return send({ kind: 'ambiguous', names });
  const done = () => settle().then(() => send({ kind: 'settled' }));
  // A file that exports no page may have mounted one itself.
  if (names.length === 0) return done();
  const { createElement, isValidElement } = require('react');
  const Page = page[names[0]];
  const element = isValidElement(Page) ? Page : createElement(Page);
  const root = require('react-dom/client').createRoot(document.getElementById('root'), {
    onUncaughtError: (error) => report(error, currentFiber()),
  });
  try {
    require('react-dom').flushSync(() => root.render(Setup ? createElement(Setup, null, element) : element));
  } catch (error) {
    report(error, null);
  }
  done();
}

let Setup;
Object.defineProperty(globalThis, 'vibegate', {
  value: Object.freeze({
    load: (index) => modules[index](),
    start: () => void (Setup = loadSetup().default),
    note,
    mount,
    locate: (selector) => originOf(fiberOf(document.querySelector(selector))),
  }),
});
`;
