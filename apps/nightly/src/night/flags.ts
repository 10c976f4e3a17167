import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Persona, Shard } from '@vibegate/runner';
import { parseList } from '../cli/command-line.ts';

export const PERSONAS = ['naive', 'experienced', 'adversarial'] as const;
export const MOST_AT_ONCE = 1000;
const MOST_SHARDS = 1000;

export interface CapFlags {
  readonly maxTrials?: number;
  readonly maxCost?: number;
}

export interface PlanFlags {
  /** The ids of the prompts to run; all of them when left out. */
  readonly prompts?: readonly string[];
  readonly sample?: number;
  readonly seed?: string;
  readonly repetitions?: number;
  readonly persona?: Persona;
  readonly dryRun?: boolean;
}

export function addPlanFlags(command: Command): Command {
  return command
    .option('--prompts <ids>', 'run only these prompts, separated by commas', parseList)
    .option('--sample <count>', 'run so many prompts, drawn across the categories', parseCount)
    .option('--seed <text>', 'the seed of the draw (default: the date)')
    .option('--repetitions <count>', 'trials for each prompt and target', parseCount)
    .addOption(new Option('--persona <name>', 'who is asking').choices(PERSONAS))
    .option('--dry-run', 'show the plan and check it, but start no agent and write nothing');
}

export function addCapFlags(command: Command): Command {
  return command
    .option('--max-trials <count>', "the most agents to start, the gate's included", parseCount)
    .option('--max-cost <dollars>', "the most to spend, the gate's trials included", parseDollars);
}

export function writeOption(): Option {
  return new Option('--write', 'write to GitHub (default: only print each write)');
}

export function dateOption(fallback = "today, in the config's time zone"): Option {
  return new Option('--date <date>', `the night, as YYYY-MM-DD (default: ${fallback})`).argParser(parseDate);
}

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (count > MOST_SHARDS) throw new InvalidArgumentError(`Expected at most ${MOST_SHARDS} shards.`);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected I/N with I from 1 to N, as in 2/4.');
}

function parseDate(text: string): string {
  if (new Date(text).toJSON()?.slice(0, 10) === text) return text;
  throw new InvalidArgumentError('Expected a date as YYYY-MM-DD.');
}

export function parseCount(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 1 to 999999.');
}

export function parseConcurrency(text: string): number {
  if (Number(text) > MOST_AT_ONCE) throw new InvalidArgumentError(`Expected at most ${MOST_AT_ONCE}.`);
  return parseCount(text);
}

export function parseDollars(text: string): number {
  const amount = Number(/^\$?(\d*\.?\d+)$/.exec(text.trim())?.[1]);
  if (amount > 0) return amount;
  throw new InvalidArgumentError('Expected an amount of US dollars above 0, as in 12.50.');
}
