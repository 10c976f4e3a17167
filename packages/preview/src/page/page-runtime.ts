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
// With these, React records every element and render for a profiler that no one reads.
delete console.createTask;
console.timeStamp = undefined;

// React tells its developer tools which component it is working on.
let currentFiber = () => null;
let hasCommitted = false;
globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject(renderer) {
    currentFiber = renderer.getCurrentFiber ?? currentFiber;
    return 1;
  },
  onCommitFiberRoot: () => (hasCommitted = true),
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

let hasFailedRequest = false;
function noteFailedRequest() {
  hasFailedRequest = true;
  send({ kind: 'failedRequest' });
}
const startFetch = fetch.bind(globalThis);
globalThis.fetch = (...given) => startFetch(...given).catch((error) => {
  if (error instanceof TypeError) noteFailedRequest();
  throw error;
});
const sendRequest = XMLHttpRequest.prototype.send;
XMLHttpRequest.prototype.send = function (...given) {
  this.addEventListener('error', noteFailedRequest, true);
  return sendRequest.apply(this, given);
};

let hasLoaded = false;
function report(error, fiber, isRejection = false) {
  const isError = error instanceof Error;
  let message = 'A value that cannot be printed';
  try {
    message = String(isError ? error.message : error);
  } catch {}
  // A class of the agent's own would give each trial a signature of its own.
  const kinds = [TypeError, RangeError, ReferenceError, SyntaxError, URIError, DOMException];
  const name = kinds.find((kind) => error instanceof kind)?.name ?? 'Error';
  const stack = isError ? String(error.stack) : '';
  const origin = originOf(fiber ?? fiberOf(eventTarget));
  // Clients and pages put a failed request in their own words.
  const mayBeNetwork = hasFailedRequest && isRejection && name === 'Error';
  send({ kind: 'error', name, message, stack, origin, mayBeNetwork });
  // A module that throws as it loads never mounts.
  if (!hasLoaded) settle();
}
let timerFiber = null;
addEventListener('error', (event) => {
  // Chromium's notice that it put off a layout step comes as an error event, though nothing was thrown.
  if (event.error === null && event.message.startsWith('ResizeObserver loop')) return;
  report(event.error ?? event.message, currentFiber() ?? timerFiber);
  timerFiber = null;
});
addEventListener('unhandledrejection', (event) => report(event.reason, null, true));
// React throws when a layout effect loops, but only logs it when a plain effect does.
const logError = console.error;
console.error = (...given) => {
  const [text] = given;
  const loop = typeof text === 'string' && /^(?:Warning: )?(Maximum update depth exceeded[^%]*)/.exec(text);
  if (loop) report(new Error(loop[1]), currentFiber());
  else logError(...given);
};

const timers = new Map();
const stopTimer = clearTimeout.bind(globalThis);
const watchTimers = (start, repeats) => (work, delay, ...rest) => {
  if (typeof work !== 'function') return start(work, delay);
  const fiber = currentFiber() ?? timerFiber;
  const run = () => {
    if (!repeats) timers.delete(id);
    timerFiber = fiber;
    work(...rest);
    timerFiber = null;
  };
  const id = start(run, delay);
  timers.set(id, { run, repeats, delay: Number(delay) || 0, since: performance.now() });
  return id;
};
globalThis.setTimeout = watchTimers(startTimer, false);
globalThis.setInterval = watchTimers(setInterval.bind(globalThis), true);
globalThis.clearTimeout = globalThis.clearInterval = (id) => {
  timers.delete(id);
  stopTimer(id);
};
const pause = () => new Promise((resolve) => requestAnimationFrame(() => startTimer(resolve)));

// A page often shows its content after a short pretended wait, which is sat out.
async function settle() {
  hasLoaded = true;
  const end = performance.now() + 4000;
  for (let quiet = 0; quiet < 2 && performance.now() < end; ) {
    hasCommitted = false;
    await pause();
    const isWaiting = [...timers.values()].some(({ repeats, delay }) => !repeats && delay <= 3000);
    quiet = isWaiting || hasCommitted ? 0 : quiet + 1;
  }
  await document.fonts.ready;
  send({ kind: 'settled' });
}

// Once all else is measured, the timers that are left run early, in their order, to show what they throw.
async function hurry() {
  const dueOf = ([, { since, delay }]) => since + delay;
  const left = [...timers].filter(([, { delay }]) => delay <= 10000).sort((a, b) => dueOf(a) - dueOf(b));
  for (const [id, { run }] of left.slice(0, 50)) {
    stopTimer(id);
    startTimer(() => timers.has(id) && run());
    await pause();
  }
  await pause();
}

const isComponent = (value) => typeof value === 'function' || value?.$$typeof !== undefined;
function choosePages(page, tags) {
  if (isComponent(page.default)) return ['default'];
  const names = Object.keys(page).filter(
    (name) => /^\p{Lu}/u.test(name) && isComponent(page[name]) && !page[name].Provider,
  );
  const outermost = names.filter((name) => !tags.includes(name));
  const named = names.filter((name) => /(?:Page|App)$/.test(name));
  return [outermost, named].find(({ length }) => length === 1) ?? names;
}

function mount(page, tags, libraries) {
  hasLoaded = true;
  for (const [specifier, members] of libraries) nameExports(specifier, members, '');
  const names = choosePages(page, tags);
  send({ kind: 'exports', names });
  // A file that exports no page may have mounted one itself.
  if (names.length !== 1) return settle();
  const { createElement, isValidElement } = require('react');
  const Page = page[names[0]];
  const element = isValidElement(Page) ? Page : createElement(Page);
  // A boundary's apology is not the page that was asked for.
  const onError = (error) => report(error, currentFiber());
  const root = require('react-dom/client').createRoot(document.getElementById('root'), {
    onUncaughtError: onError,
    onCaughtError: onError,
  });
  try {
    require('react-dom').flushSync(() => root.render(Setup ? createElement(Setup, null, element) : element));
  } catch (error) {
    report(error, null);
  }
  settle();
}

let Setup;
Object.defineProperty(globalThis, 'vibegate', {
  value: Object.freeze({
    load: (index) => modules[index](),
    start: () => void (Setup = loadSetup().default),
    note,
    mount,
    hurry,
    locate: (selector) => originOf(fiberOf(document.querySelector(selector))),
  }),
});
`;
