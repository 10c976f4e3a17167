import { replaceFile } from '@vibegate/runs/internal';
import type { NightRecord } from '../night-record.ts';
import { nightPage } from './night-page.ts';
import { placeScreenshots, removeUnusedScreenshots } from './screenshots.ts';

/**
 * Writes a page that opens from disk with no network. Screenshots that would make it too large go in a folder beside
 * it: `report-screenshots` for `report.html`.
 */
export async function writeNightReport(record: NightRecord, file: string): Promise<void> {
  const runnersFirst = record.trials.toSorted(
    (left, right) => Number(left.trial.phase !== 'run') - Number(right.trial.phase !== 'run'),
  );
  // A failure that the browser found shows its trial's screenshots a second time.
  const shownAgain = (record.failures ?? []).flatMap(({ isFromBrowser, example }) =>
    isFromBrowser ? record.trials.filter(({ trial }) => trial.id === example.trial) : [],
  );
  const paths = [...runnersFirst, ...shownAgain].flatMap(({ screenshots }) =>
    [screenshots.desktop, screenshots.phone].filter((path) => path !== undefined),
  );
  const pictures = await placeScreenshots(paths, file);
  await replaceFile(file, nightPage(record, pictures));
  await removeUnusedScreenshots(pictures, file);
}
