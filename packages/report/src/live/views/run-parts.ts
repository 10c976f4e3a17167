import type { Phase } from '@vibegate/runs';
import type { ObservedRun } from '@vibegate/runs/internal';
import type { Element } from 'hast';
import { badge, type Tone } from '../../html/parts.ts';

// A run that is done has not thereby passed, so it is not green.
const TONES: Readonly<Record<Phase, Tone>> = {
  setup: 'warning',
  agent: 'info',
  grading: 'info',
  done: 'neutral',
  failed: 'bad',
};

export function phaseBadge({ phase, diedDuring, agent }: ObservedRun): Element {
  if (phase === 'done' && agent && agent.outcome !== 'completed') return badge(agent.outcome, 'bad');
  return badge(diedDuring ? 'dead' : phase, TONES[phase]);
}

/** Why the run failed, or else why its agent did not finish. */
export function describeProblem({ reason, agent }: ObservedRun): string | undefined {
  if (reason !== undefined || !agent || agent.outcome === 'completed') return reason;
  return `its agent ${agent.outcome === 'limited' ? 'hit a limit' : 'errored'}${agent.reason ? `: ${agent.reason}` : ''}`;
}

export function runName({ label, id }: ObservedRun): string {
  return label?.trim() || id;
}

export function runNotes({ attempt = 1, sandboxed }: ObservedRun): string[] {
  return [...(attempt > 1 ? [`attempt ${attempt}`] : []), ...(sandboxed === false ? ['no sandbox'] : [])];
}

/** Between two times, of which a record may lack either. */
export function duration(from: string | undefined, to: string | number | undefined): string {
  const seconds = Math.max(0, Math.floor((new Date(to ?? NaN).getTime() - Date.parse(from ?? '')) / 1000));
  if (Number.isNaN(seconds)) return 'an unknown time';
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  if (seconds < 7200) return `${Math.floor(seconds / 60)} min`;
  return seconds < 172_800 ? `${Math.floor(seconds / 3600)} h` : `${Math.floor(seconds / 86_400)} d`;
}

export function ago(time: string | undefined, now: number): string {
  if (Number.isNaN(Date.parse(time ?? ''))) return 'at an unknown time';
  return `${duration(time, now).replace(/(?<=min) \d+ s/, '')} ago`;
}

export function describeSilence({ phase }: ObservedRun): string {
  if (phase === 'setup') return 'Setting up. No agent has started yet.';
  return phase === 'agent' ? 'No output yet.' : 'There is no output from an agent.';
}
