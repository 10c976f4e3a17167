import type { ObservedRun, RunFile, RunObserver } from '@vibegate/runs/internal';
import { readOutput, type Output, type OutputWindow } from './output/read-output.ts';

export interface RunStatus extends ObservedRun {
  /** Null until an agent has been started, and for a run that has none. */
  readonly output: Output | null;
  /** The addresses of its screenshots on this server. */
  readonly screenshots: readonly string[];
}

export interface RunDetail extends RunStatus {
  /** The start of what its agent was asked. */
  readonly task: string | null;
  /** Its latest moves from phase to phase, through all attempts. */
  readonly events: readonly RunEvent[];
}

export interface RunEvent {
  readonly at: string;
  readonly phase: string;
  readonly attempt: number;
  readonly reason: string | null;
}

export const TRANSCRIPT_FILE = 'transcript.txt';
export const SCREENSHOTS_FOLDER = 'screenshots';

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const MOST_SCREENSHOTS = 24;
const LONGEST_TASK_BYTES = 100_000;
const LONGEST_EVENTS_BYTES = 64_000;

export function readRunStatus(observer: RunObserver, run: ObservedRun, window: OutputWindow): RunStatus {
  using transcript = openOwnFile(observer, run.id, TRANSCRIPT_FILE);
  const screenshots = observer
    .listFiles(run.id, SCREENSHOTS_FOLDER)
    .filter(isPngName)
    .slice(0, MOST_SCREENSHOTS)
    .filter((name) => {
      using file = openScreenshot(observer, run.id, name);
      return file !== undefined;
    })
    .map((name) => `${runPath(run.id)}/${SCREENSHOTS_FOLDER}/${encodeURIComponent(name)}`);
  return { ...run, output: transcript ? readOutput(transcript, window) : null, screenshots };
}

export function readRunDetail(observer: RunObserver, run: ObservedRun, window: OutputWindow): RunDetail {
  using task = openOwnFile(observer, run.id, 'task.md');
  using log = openOwnFile(observer, run.id, 'events.jsonl');
  const lines =
    log?.read(Math.max(0, log.size - LONGEST_EVENTS_BYTES), LONGEST_EVENTS_BYTES).toString() ?? '';
  return {
    ...readRunStatus(observer, run, window),
    task: task?.read(0, LONGEST_TASK_BYTES).toString() ?? null,
    events: lines.split('\n').flatMap(parseEvent),
  };
}

export function runPath(id: string): string {
  return `/runs/${encodeURIComponent(id)}`;
}

export function openOwnFile(observer: RunObserver, id: string, ...names: string[]): RunFile | undefined {
  return keepIf(observer.open(id, ...names), ({ hasOtherNames }) => !hasOtherNames);
}

export function openScreenshot(observer: RunObserver, id: string, name: string): RunFile | undefined {
  const file = isPngName(name) ? openOwnFile(observer, id, SCREENSHOTS_FOLDER, name) : undefined;
  return keepIf(file, ({ read }) => read(0, PNG_SIGNATURE.length).equals(PNG_SIGNATURE));
}

function keepIf(file: RunFile | undefined, isFit: (file: RunFile) => boolean): RunFile | undefined {
  if (file === undefined || isFit(file)) return file;
  file[Symbol.dispose]();
  return undefined;
}

function isPngName(name: string): boolean {
  return /\.png$/i.test(name);
}

function parseEvent(line: string): RunEvent[] {
  try {
    const { at, phase, attempt, reason }: Record<string, unknown> = JSON.parse(line);
    if (typeof at !== 'string' || typeof phase !== 'string') return [];
    return [
      {
        at,
        phase,
        attempt: typeof attempt === 'number' ? attempt : 1,
        reason: typeof reason === 'string' ? reason : null,
      },
    ];
  } catch {
    return [];
  }
}
