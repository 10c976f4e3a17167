import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Spending } from '@vibegate/results';
import { addSpending } from '@vibegate/results/internal';
import { refuseNewer } from '@vibegate/runs/internal';
import { z } from 'zod';

/** What one step of a night remembers between runs of it on this machine. */
export interface Journal {
  /** Trials of one round are never repeated. Undefined where nothing is remembered. */
  readonly round: string | undefined;
  /** By earlier runs. */
  readonly spent: Spending;
  readonly dearest: number;
  add(spent: Partial<Spending>): void;
  /** The next run starts a new round, which reuses no trial and has spent nothing. */
  discard(): void;
}

const NOTHING: Spending = { trials: 0, priced: 0, cost: 0 };
const entry = z.object({
  version: z.number().optional(),
  round: z.string().optional(),
  trials: z.number().optional(),
  priced: z.number().optional(),
  cost: z.number().optional(),
});
type Entry = z.infer<typeof entry>;

/** A round is named at random, unless `firstRound` is given so that all machines give a trial the same id. */
export function openJournal(
  folder: string | undefined,
  name: string,
  firstRound: string = newRound(),
): Journal {
  if (folder === undefined) {
    return { round: undefined, spent: NOTHING, dearest: 0, add() {}, discard() {} };
  }
  const file = join(folder, `${name}.jsonl`);
  // The line break comes first, so that a line cut short by a kill cannot swallow the next.
  const append = (line: Entry): void => appendFileSync(file, `\n${JSON.stringify(line)}`);
  mkdirSync(folder, { recursive: true });
  if (!readEntries(file).some(({ version }) => version)) append({ version: 1, round: firstRound });

  const entries = readEntries(file);
  // Of two processes that both began the file, the first names the round.
  const round = entries.find((each) => each.round);
  return {
    round: round?.round,
    spent: sum(entries),
    dearest: entries.reduce((most, { priced, cost = 0 }) => (priced === 1 ? Math.max(most, cost) : most), 0),
    add: append,

    discard: () => rmSync(file, { force: true }),
  };
}

/** What the journals with such names have spent. It writes nothing. */
export function spentIn(folder: string | undefined, isWanted: (name: string) => boolean): Spending {
  if (folder === undefined || !existsSync(folder)) return NOTHING;
  const files = readdirSync(folder).filter(
    (file) => file.endsWith('.jsonl') && isWanted(basename(file, '.jsonl')),
  );
  return sum(files.flatMap((file) => readEntries(join(folder, file))));
}

function sum(entries: readonly Entry[]): Spending {
  return addSpending(entries.map((each) => ({ ...NOTHING, ...each })));
}

function readEntries(file: string): Entry[] {
  return (existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []).flatMap((line) => {
    const stored = parseLine(line);
    refuseNewer(stored, file);
    return entry.safeParse(stored).data ?? [];
  });
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function newRound(): string {
  return randomBytes(6).toString('hex');
}
