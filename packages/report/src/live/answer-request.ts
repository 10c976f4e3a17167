import type { RunFile, RunObserver } from '@vibegate/runs/internal';
import {
  openOwnFile,
  openScreenshot,
  readRunDetail,
  SCREENSHOTS_FOLDER,
  TRANSCRIPT_FILE,
} from './read-run.ts';
import { readStatus } from './read-status.ts';
import { renderProblem } from './views/frame.ts';
import { renderRunPage } from './views/run-page.ts';
import { renderStatusPage } from './views/status-page.ts';

export interface Answer {
  readonly status: number;
  readonly type: string;
  /** Whoever sends a file closes it. */
  readonly body: string | RunFile;
}

export const PLAIN_TEXT = 'text/plain; charset=utf-8';

const LOG_WINDOW = { maxBytes: 400_000, maxLines: 1000 };

/** The path is matched as it came, with no dots resolved, and each route names the one file that it may open. */
export function answerRequest(observer: RunObserver, folder: string, target: string): Answer {
  const [path = '', ...rest] = target.split('?');
  const query = new URLSearchParams(rest.join('?'));
  const isApi = path.startsWith('/api/');
  const problem = (status: number, title: string, error: string): Answer =>
    isApi ? json({ error }, status) : html(renderProblem(title, error), status);
  try {
    return (
      route(observer, folder, path, query) ??
      problem(
        404,
        'Not found',
        'There is no such page, run or file. A run may have been removed, or its record damaged.',
      )
    );
  } catch (error) {
    if (error instanceof URIError) return problem(400, 'Bad address', 'The address is not validly encoded.');
    return problem(500, 'The runs could not be read', error instanceof Error ? error.message : String(error));
  }
}

function route(
  observer: RunObserver,
  folder: string,
  path: string,
  query: URLSearchParams,
): Answer | undefined {
  if (path === '/' || path === '/api/status') {
    const wanted = { search: query.get('search') ?? '', page: wholeNumber(query.get('page')) || 1 };
    const status = readStatus(observer, folder, wanted);
    return path === '/' ? html(renderStatusPage(status, wanted, Date.now())) : json(status);
  }

  const [, api, id = '', below] = /^(\/api)?\/runs\/([^/]+)(?:\/(.+))?$/.exec(path) ?? [];
  const run = observer.find(decodeURIComponent(id));
  if (!run) return undefined;
  if (below !== undefined) {
    return api ? undefined : answerFile(observer, run.id, below.split('/').map(decodeURIComponent));
  }
  // Each attempt has a transcript of its own.
  const isSameAttempt = !query.has('attempt') || wholeNumber(query.get('attempt')) === (run.attempt ?? 1);
  const from = isSameAttempt ? wholeNumber(query.get('from')) : 0;
  const detail = readRunDetail(observer, run, { ...LOG_WINDOW, from });
  return api ? json(detail) : html(renderRunPage(detail, from, Date.now()));
}

function answerFile(
  observer: RunObserver,
  id: string,
  [first, second, ...more]: string[],
): Answer | undefined {
  if (first === TRANSCRIPT_FILE && second === undefined) {
    const body = openOwnFile(observer, id, TRANSCRIPT_FILE);
    return body && { status: 200, type: PLAIN_TEXT, body };
  }
  if (first !== SCREENSHOTS_FOLDER || second === undefined || more.length > 0) return undefined;
  const body = openScreenshot(observer, id, second);
  return body && { status: 200, type: 'image/png', body };
}

function html(body: string, status = 200): Answer {
  return { status, type: 'text/html; charset=utf-8', body };
}

function json(value: unknown, status = 200): Answer {
  return { status, type: 'application/json; charset=utf-8', body: `${JSON.stringify(value)}\n` };
}

/** Zero for anything else. */
function wholeNumber(text: string | null): number {
  return /^\d{1,15}$/.test(text ?? '') ? Number(text) : 0;
}
