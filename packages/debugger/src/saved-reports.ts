import { createHash } from 'node:crypto';
import type { Author, Forge } from '@vibegate/github-io';
import type { FailureReport } from './failure-report.ts';
import type { Marker } from './marker.ts';

/** Puts the reports behind a post on the results branch, and returns their hash, for the post's marker. */
export async function saveReports(
  forge: Forge,
  { branch, author }: { readonly branch: string; readonly author: Author },
  reports: readonly FailureReport[],
  subject: 'a fix' | 'the night',
): Promise<string> {
  const whole = `${JSON.stringify({ version: 1, reports }, null, 2)}\n`;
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

/** The branch is not trusted, but the marker is, and its hash vouches for the file. Any other text gives no reports. */
export async function loadReports(
  forge: Forge,
  branch: string,
  { reports: hash }: Marker,
): Promise<FailureReport[]> {
  if (hash === undefined || !/^[\da-f]{40}$/.test(hash)) return [];
  const text = await forge.readBranchFile(branch, pathOf(hash));
  if (text === null || hashOf(text) !== hash) return [];
  const saved = JSON.parse(text) as { version: number; reports: FailureReport[] };
  return saved.version === 1 ? saved.reports : [];
}

function pathOf(hash: string): string {
  return `reports/${hash}.json`;
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 40);
}
