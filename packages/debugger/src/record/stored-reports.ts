import { refuseNewer } from '@vibegate/runs/internal';
import { z } from 'zod';
import type { Marker } from '../marker.ts';
import { readVouchedFor } from '../saved-reports.ts';
import { parseJson, type BranchFiles } from './read-results.ts';

const tallies = z.array(
  z.object({
    prompt: z.string(),
    observations: z.array(
      z.object({
        trial: z.string(),
        result: z.enum(['present', 'clean', 'avoided', 'unmeasured']),
        detail: z.string(),
      }),
    ),
  }),
);

const report = z.object({
  signature: z.string(),
  target: z.string(),
  prompts: z.array(z.string()).readonly(),
  class: z.string(),
  reason: z.string(),
  verdict: z.string().nullable(),
  outcome: z.enum(['fixed', 'awaiting-merge', 'commented', 'backed-out', 'unchanged']),
  example: z.object({
    file: z.string(),
    line: z.number(),
    message: z.string(),
    evidence: z.string(),
    causedBy: z.string().optional(),
  }),
  quotes: z.array(z.object({ source: z.string(), text: z.string() })).optional(),
  accepted: z.string().nullable(),
  before: tallies,
  after: tallies,
  strength: z.object({ summary: z.string() }).optional(),
  attempts: z.array(z.string()),
  pullRequest: z.string().nullable(),
  docsSeen: z
    .array(z.object({ source: z.string(), text: z.string(), quote: z.string().nullable() }))
    .optional(),
  diff: z.string().optional(),
});

const storedReports = z.object({
  version: z.literal(1),
  reports: z.array(report),
  notMeasured: z.array(z.string()).default([]),
});

/** As much of a `FailureReport` as the page shows, from any release. */
export type StoredReport = z.infer<typeof report>;
export type StoredReports = Omit<z.infer<typeof storedReports>, 'version'>;

/** Undefined unless the marker vouches for a file, and that has the right shape. */
export async function readStoredReports(
  files: BranchFiles,
  marker: Marker,
): Promise<StoredReports | undefined> {
  const text = await readVouchedFor(marker, async (path) => files[path] ?? null);
  const stored = parseJson(text ?? undefined);
  refuseNewer(stored, `reports/${marker.reports}.json on the results branch`);
  return storedReports.safeParse(stored).data;
}
