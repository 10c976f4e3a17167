import { homedir } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { stripMachinePaths } from '@vibegate/agents/internal';
import { redactForPublishing } from '@vibegate/github-io/internal';
import type { Run } from '@vibegate/runs';
import type { Analysis } from './analyze.ts';
import type { Fix } from './fix/try-fix.ts';
import type { Cause } from './read-cause.ts';
import type { JudgedVariation } from './scripts/judge-variations.ts';
import type { Context } from './settings.ts';
import type { Level } from './verdict.ts';

/** Stored as `report.json`. */
export interface ReproReport {
  readonly version: 1;
  readonly run: string;
  readonly issue: { readonly number: number | null; readonly title: string };
  readonly commit: string;
  readonly agent: string;
  readonly replayed: boolean;
  /** Whether the system confined the project's commands and the scripts. */
  readonly sandboxed: boolean;
  readonly commands: { readonly setup: string | null; readonly start: string | null };
  /** Null when nothing was measured. */
  readonly level: Level | null;
  readonly verdict: string;
  readonly analysis: Analysis;
  readonly variations: readonly JudgedVariation[];
  /** The text of each script, by name. */
  readonly scripts: Readonly<Record<string, string>>;
  readonly cause: Cause | null;
  readonly screenshots: readonly string[];
  /** What the agent left that could not be used. */
  readonly problems: readonly string[];
  /** Null unless a fix was asked for. */
  readonly fix: Fix | null;
  readonly pullRequest: { readonly url: string; readonly isNew: boolean } | null;
  readonly comment: string | null;
}

const LONGEST_TEXT = 20_000;

/** Takes secrets and this machine's paths out of every text. It cuts afterwards, since half a secret is not recognised. */
export function cleanReport(
  report: ReproReport,
  { agent, settings }: Context,
  run: Run,
  redact?: (text: string) => string,
): ReproReport {
  // A folder as short as /app is as likely to be a request's path.
  const hasOwnName = settings.repository.split('/').length > 2 && settings.repository !== homedir();
  const clean = (text: string): string => {
    const safe = redactForPublishing(stripVTControlCharacters(text), agent.secrets ?? []);
    const local = redact?.(safe) ?? safe;
    const kept = stripMachinePaths(
      hasOwnName ? local.replaceAll(settings.repository, '<repository>') : local,
      run,
    );
    // An error is usually at the end.
    return kept.length > LONGEST_TEXT
      ? `${kept.slice(0, LONGEST_TEXT / 2)}…${kept.slice(-LONGEST_TEXT / 2)}`
      : kept;
  };
  const walk = (value: unknown): unknown => {
    if (typeof value === 'string') return clean(value);
    if (typeof value !== 'object' || value === null) return value;
    return Array.isArray(value)
      ? value.map(walk)
      : Object.fromEntries(Object.entries(value).map(([key, each]) => [clean(key), walk(each)]));
  };
  return walk(report) as ReproReport;
}
