/// <reference lib="dom" />

type Patch = (current: Element, next: Element) => void;

/** `followServer` reaches the browser as text, with the functions that it calls. */
export const FOLLOW_HELPERS: readonly unknown[] = [refresh, showConnection, isPaused];

/** Asks the server for the page again and again, and patches in what has changed. */
export async function followServer(patch: Patch): Promise<void> {
  const pause = document.querySelector('#pause');
  pause?.addEventListener('click', () => {
    pause.textContent = pause.toggleAttribute('data-paused') ? 'Resume' : 'Pause';
    showConnection(isPaused() ? 'paused' : 'live');
  });
  const search = document.querySelector<HTMLInputElement>('#search');
  search?.addEventListener('input', () => {
    history.replaceState(
      null,
      '',
      search.value === '' ? '/' : `/?search=${encodeURIComponent(search.value)}`,
    );
    void refresh(patch);
  });
  const log = document.querySelector('[data-resume]');
  log?.scrollTo(0, log.scrollHeight);
  showConnection('live');

  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 750));
    if (!document.hidden && !isPaused()) await refresh(patch);
  }
}

async function refresh(patch: Patch): Promise<void> {
  const { search } = location;
  const resume = document.querySelector<HTMLElement>('[data-resume]')?.dataset['resume'];
  let text;
  try {
    const address = location.pathname + (resume === undefined ? search : `?${resume}`);
    text = await (await fetch(address, { signal: AbortSignal.timeout(10_000) })).text();
  } catch {
    return showConnection('gone');
  }
  // The stylesheet never changes, and would only be parsed again.
  const page = new DOMParser().parseFromString(text.replace(/<style>.*?<\/style>/s, ''), 'text/html');
  const [current, next] = [document.querySelector('main'), page.querySelector('main')];
  // Another program may have taken the port.
  if (!current || !next?.querySelector('#connection')) return showConnection('gone');
  if (location.search !== search) return;
  patch(current, next);
  document.title = page.title;
  showConnection(isPaused() ? 'paused' : 'live');
}

function showConnection(state: 'live' | 'paused' | 'gone'): void {
  const status = document.querySelector('#connection');
  if (!status || document.body.dataset['connection'] === state) return;
  document.body.dataset['connection'] = state;
  const time = new Date().toLocaleTimeString();
  status.textContent = {
    live: 'Updating',
    paused: `Paused at ${time}`,
    gone: `The server stopped answering at ${time}, so this page is out of date. To go on, run `,
  }[state];
  if (state !== 'gone') return;
  const command = status.appendChild(document.createElement('code'));
  command.textContent = `vibegate status --serve --port ${location.port || 80}`;
}

function isPaused(): boolean {
  return document.querySelector('#pause[data-paused]') !== null;
}
