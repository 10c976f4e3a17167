import type { Forge } from '@vibegate/github-io';
import { readTable, type Cell } from '@vibegate/ledger';
import type { NightRecord } from '@vibegate/report';
import { nightDate } from '@vibegate/results/internal';
import { REPLAYED_RUN } from '../ledger-rows.ts';
import type { LedgerSettings } from '../settings.ts';

type Point = NightRecord['trend'][number];

/** The ledger's overall scores up to a date. People edit the ledger, so whatever is wrong with it is only noted. */
export async function readTrend(
  forge: Forge,
  ledger: LedgerSettings,
  tonight: { readonly date: string; readonly replayed: boolean },
): Promise<Pick<NightRecord, 'trend' | 'notMeasured'>> {
  try {
    const page = await forge.readWikiPage(ledger.page);
    if (page === null) return { trend: [], notMeasured: ['There is no ledger, so there is no trend.'] };
    const points = readPoints(page, ledger, tonight.replayed);
    return { trend: points.filter(({ date }) => date <= tonight.date), notMeasured: [] };
  } catch (error) {
    const note = `The ledger could not be read, so there is no trend. ${(error as Error).message}`;
    return { trend: [], notMeasured: [forge.redact?.(note) ?? note] };
  }
}

function readPoints(
  page: string,
  { overall, dateColumn, runColumn }: LedgerSettings,
  takesReplays: boolean,
): Point[] {
  const { columns, rows } = readTable(page, { table: overall.heading, key: dateColumn });
  const findColumn = (name: string): string => columns.find((each) => fold(each) === fold(name)) ?? name;
  const byDate = new Map<string, Point['scores']>();
  for (const row of rows) {
    const date = nightDate(textOf(row[findColumn(dateColumn)]));
    // A replay's score is that of the day it was recorded, so it says nothing of its date.
    const isReplay = textOf(row[findColumn(runColumn)]).includes(REPLAYED_RUN);
    if (date === undefined || (isReplay && !takesReplays)) continue;
    // Of a date's rows the last counts, but a dash in it takes no score away.
    const scores = new Map(Object.entries(byDate.get(date) ?? {}));
    for (const [column, target] of Object.entries(overall.columns)) {
      scores.set(target, scoreOf(row[findColumn(column)]) ?? scores.get(target) ?? null);
    }
    byDate.set(date, Object.fromEntries(scores));
  }
  return [...byDate]
    .map(([date, scores]) => ({ date, scores }))
    .toSorted((left, right) => left.date.localeCompare(right.date, 'en'));
}

/** A number may have a note after it, as in `85 (2 runs)` or `85*`. With a second number beside it, neither is sure. */
function scoreOf(cell: Cell | undefined): number | null {
  const text = textOf(cell).replaceAll(/\(.*?\)|\[.*?\]|<.*?>|\/ ?100\b/g, '');
  const score = Number(/^[^\p{L}\d-]*(\d+(?:[.,]\d\d?)?)\D*$/u.exec(text)?.[1]?.replace(',', '.'));
  return score <= 100 ? score : null;
}

function textOf(cell: Cell | undefined): string {
  return String((typeof cell === 'object' ? cell?.text : cell) ?? '');
}

function fold(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replaceAll(/<.*?>|\s/g, '');
}
