import type { Forge } from '@vibegate/github-io';
import { createTable, type Cell } from '@vibegate/ledger';
import { insertRow } from './ledger-order.ts';
import type { NightToDebug } from './night-to-debug.ts';
import type { DebuggerSettings, LedgerSettings } from './settings.ts';

export const REPLAYED_RUN = 'results (replayed)';

interface Scores extends Pick<NightToDebug, 'branch' | 'replayed'> {
  readonly date: string;
  readonly targets: NightToDebug['scores'];
}

const SOME_NIGHT: Scores = { date: 'a night to come', branch: 'results', replayed: false, targets: [] };

export function emptyLedger({ dateColumn, runColumn, overall, dimensions }: LedgerSettings): string {
  const tables = [overall, dimensions].map(({ heading, columns }) =>
    createTable(heading, [dateColumn, ...Object.keys(columns), runColumn]),
  );
  return ['# Vibe test scores\n', ...tables].join('\n');
}

/** Throws unless the ledger can take the night's rows, so that no trial is paid for in vain. */
export async function checkLedger(
  forge: Forge,
  ledger: LedgerSettings,
  scores: Scores = SOME_NIGHT,
): Promise<void> {
  withRows(await forge.readWikiPage(ledger.page), { forge, ledger, scores });
}

/** Returns only once the rows have been read back from the remote. */
export async function appendToLedger(
  forge: Forge,
  { ledger, author }: DebuggerSettings,
  scores: Scores,
): Promise<void> {
  const change = (page: string | null): string => withRows(page, { forge, ledger, scores });
  await forge.editWikiPage(ledger.page, { change, author, message: `Add the scores of ${scores.date}` });
  const remote = await forge.readWikiPage(ledger.page);
  if (change(remote) !== remote) {
    throw new Error(
      `The scores of ${scores.date} are not on the remote's ${ledger.page}, so the issue stays open. Run debug again.`,
    );
  }
}

function withRows(
  page: string | null,
  { forge, ledger, scores }: { forge: Forge; ledger: LedgerSettings; scores: Scores },
): string {
  if (page === null) {
    throw new Error(
      `There is no ledger. Create ${forge.wikiPageUrl(ledger.page)} (on a wiki, with the title "${ledger.page.replaceAll('-', ' ')}") with this text:\n\n${emptyLedger(ledger)}`,
    );
  }
  const { dateColumn, runColumn, overall, dimensions } = ledger;
  const target = (name: string): Scores['targets'][number] | undefined =>
    scores.targets.findLast((each) => each.name === name && each.overall !== null);
  const link = {
    text: scores.replayed ? REPLAYED_RUN : 'results',
    url: forge.branchUrl(scores.branch),
  };
  const append = (text: string, table: string, cells: (readonly [string, Cell])[]): string =>
    insertRow(text, scores.date, {
      table,
      key: dateColumn,
      row: { ...Object.fromEntries(cells), [dateColumn]: scores.date, [runColumn]: link },
    });

  const overallCells = Object.entries(overall.columns).map(
    ([column, name]) => [column, target(name)?.overall ?? null] as const,
  );
  const dimensionCells = Object.entries(dimensions.columns).map(
    ([column, name]) => [column, target(dimensions.target)?.dimensions[name] ?? null] as const,
  );
  try {
    return append(append(page, overall.heading, overallCells), dimensions.heading, dimensionCells);
  } catch (error) {
    throw new Error(
      `The ledger ${forge.wikiPageUrl(ledger.page)} cannot take the scores. ${(error as Error).message}`,
      { cause: error },
    );
  }
}
