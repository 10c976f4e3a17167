import { createHash } from 'node:crypto';
import type { Author, Forge } from '@vibegate/github-io';
import { refuseNewer } from '@vibegate/runs/internal';
import type { FailureReport } from './failure-report.ts';
import type { Marker } from './marker.ts';

/** Puts the reports behind a post on the results branch, and returns their hash, for the post's marker. */
export async function saveReports(
  forge: Forge,
  { branch, author }: { readonly branch: string; readonly author: Author },
  reports: readonly FailureReport[],
  subject: 'a fix' | 'the night',
  notMeasured: readonly string[] = [],
): Promise<string> {
  const whole = `${JSON.stringify({ version: 1, reports, ...(notMeasured.length > 0 && { notMeasured }) }, null, 2)}\n`;
  // The hash must be that of the text which arrives.
  const text = forge.redact?.(whole) ?? whole;
  const hash = hashOf(text);
  await forge.commitToBranch(branch, {
    files: { [pathOf(hash)]: text },
    message: `Add the reports of ${subject}`,
    author,
  });
  return hash;
}

export async function loadReports(forge: Forge, branch: string, marker: Marker): Promise<FailureReport[]> {
  const text = await readVouchedFor(marker, (path) => forge.readBranchFile(branch, path));
  if (text === null) return [];
  const saved = JSON.parse(text) as { reports: FailureReport[] };
  refuseNewer(saved, `${pathOf(marker.reports ?? '')} on ${branch}`);
  return saved.reports;
}

/** The branch is not trusted, but the marker is, and its hash vouches for the file. Any other text gives null. */
export async function readVouchedFor(
  { reports: hash }: Marker,
  read: (path: string) => Promise<string | null>,
): Promise<string | null> {
  if (hash === undefined || !/^[\da-f]{40}$/.test(hash)) return null;
  const text = await read(pathOf(hash));
  return text !== null && hashOf(text) === hash ? text : null;
}

function pathOf(hash: string): string {
  return `reports/${hash}.json`;
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 40);
}
