import type { Usage } from '../agent.ts';
import type { Ending, Parser, Reading } from './driver.ts';
import { joinPieces } from './join-pieces.ts';

/** What a program's output has told. */
export interface StreamState {
  transcript: string;
  commands: string[];
  usage: Usage | null;
  model: string | null;
  ending: Ending | null;
  /** The failure that it was still retrying when it last spoke. */
  failedRequest: string | null;
  /** What it printed apart from its events. */
  noise: string;
}

export interface WatchOptions {
  readonly graceMs: number;
  readonly maxCost?: number;
  readonly secrets?: readonly string[];
  /** Gets whole lines, so that stderr never lands in the middle of an event. */
  readonly onLine?: (line: string) => void;
  readonly onFailedRequest?: (message: string) => void;
}

export interface StreamWatcher {
  /** Takes output in pieces of any size. */
  readonly write: (text: string, stream: 'stdout' | 'stderr') => void;
  /** Fires when the program should be ended. */
  readonly stop: AbortSignal;
  readonly end: () => Readonly<StreamState>;
}

export function watchStream(parser: Parser, options: WatchOptions): StreamWatcher {
  const { graceMs, maxCost = Infinity } = options;
  const state: StreamState = {
    transcript: '',
    commands: [],
    usage: null,
    model: null,
    ending: null,
    failedRequest: null,
    noise: '',
  };
  const unfinished = { stdout: '', stderr: '' };
  const controller = new AbortController();
  let graceTimer: NodeJS.Timeout | undefined;

  const setEnding = (ending: Ending | null, isAtOnce: boolean): void => {
    if (controller.signal.aborted) return;
    state.ending = ending;
    clearTimeout(graceTimer);
    if (isAtOnce) controller.abort();
    else if (ending !== null) graceTimer = setTimeout(() => controller.abort(), graceMs).unref();
  };

  const apply = ({ commands = [], usage, model, failedRequest, ending }: Reading): void => {
    state.commands.push(...commands);
    state.usage = usage ?? state.usage;
    state.model = model ?? state.model;
    if (failedRequest !== undefined) {
      state.failedRequest = failedRequest;
      options.onFailedRequest?.(failedRequest);
    }
    if (ending !== undefined) {
      setEnding(ending, ending?.outcome === 'errored' && ending.isStillRetrying === true);
    } else if (usage?.cost && usage.cost >= maxCost) {
      setEnding({ outcome: 'limited', reason: 'it reached its limit on cost' }, true);
    }
  };

  const transcript = joinPieces(options.secrets ?? [], (line) => {
    state.transcript += `${line}\n`;
    options.onLine?.(`${line}\n`);
  });

  const readLine = (line: string, stream: 'stdout' | 'stderr'): void => {
    const event = stream === 'stdout' ? parseJson(line) : undefined;
    transcript.write(line, event);
    if (event === undefined) state.noise += `${line}\n`;
    else state.failedRequest = null;
    apply((event === undefined ? parser.readErrorLine?.(line) : parser.readEvent(event)) ?? {});
  };

  return {
    stop: controller.signal,
    write(text, stream) {
      const lines = text.split('\n');
      lines[0] = unfinished[stream] + lines[0];
      unfinished[stream] = lines.pop() ?? '';
      for (const line of lines) readLine(line, stream);
    },
    end() {
      for (const stream of ['stdout', 'stderr'] as const) {
        if (unfinished[stream] !== '') readLine(unfinished[stream], stream);
      }
      transcript.end();
      clearTimeout(graceTimer);
      return state;
    },
  };
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
