import type { NightContext, Progress } from '@vibegate/runner';
import { createLogUpdate } from 'log-update';
import type { Output } from '../cli/output.ts';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

/** On a terminal, a live line stays below the log while trials run. Elsewhere the log's own lines are the progress. */
export function showProgress(
  { log }: Pick<Output, 'log'>,
  stream: NodeJS.WriteStream = process.stderr,
): Pick<NightContext, 'log' | 'onProgress'> & Disposable {
  if (!stream.isTTY || process.env['CI'] || process.env['TERM'] === 'dumb') {
    return { log, [Symbol.dispose]() {} };
  }
  const live = createLogUpdate(stream, { showCursor: true });
  let latest: Progress | undefined;
  let startedAt = 0;
  let timer: NodeJS.Timeout | undefined;
  const draw = (): void => latest && live(describeProgress(latest, Date.now() - startedAt));
  const stop = (): void => {
    clearInterval(timer);
    [latest, timer] = [undefined, undefined];
    live.clear();
  };
  return {
    log(line) {
      live.clear();
      log(line);
    },
    onProgress(progress) {
      if (progress.finished === progress.planned) return stop();
      latest = progress;
      if (timer) return;
      startedAt = Date.now();
      timer = setInterval(draw, REDRAW_MS).unref();
    },
    [Symbol.dispose]: stop,
  };
}

function describeProgress(
  { planned, finished, running, unscored, spent }: Progress,
  elapsedMs: number,
): string {
  const filled = Math.floor((BAR_WIDTH * finished) / planned);
  const seconds = Math.floor(elapsedMs / 1000);
  const facts = [
    `${finished} of ${planned} trials`,
    `${running} running`,
    unscored > 0 && `${unscored} not scored`,
    spent.priced > 0 && `$${spent.cost.toFixed(2)}`,
    `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`,
  ];
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${facts.filter(Boolean).join(' · ')}`;
}
