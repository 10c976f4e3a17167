import { adverseVerdict, assertTestsRan, findDifferences, type Findings } from './findings.ts';
import { findRoots, type Roots } from './reports/find-roots.ts';
import { identify, listFiles } from './reports/identify.ts';
import { readReport } from './reports/read-report.ts';

export interface CompareResult extends Findings {
  readonly kind: 'compare';
  readonly verdict: 'no-regressions' | 'regressed' | 'inconclusive';
  readonly roots: Roots;
}

/** Compares two report files, which may have been made in different checkouts. */
export async function compareReports(beforeFile: string, afterFile: string): Promise<CompareResult> {
  const beforeTests = await readReport(beforeFile);
  const afterTests = await readReport(afterFile);
  const roots = findRoots(listFiles(beforeTests, ''), listFiles(afterTests, ''));
  const before = identify(beforeTests, roots.before);
  const after = identify(afterTests, roots.after);
  assertTestsRan(before, beforeFile);

  const findings = findDifferences(before, after);
  assertSameEncoding(findings, beforeFile, afterFile);
  const verdict = adverseVerdict(findings);
  if (verdict) return { kind: 'compare', verdict, ...findings, roots };
  assertTestsRan(after, afterFile);
  return { kind: 'compare', verdict: 'no-regressions', ...findings, roots };
}

/** A name that lost its accents to an old encoding would count as one test gone, and another new. */
function assertSameEncoding({ removed, added }: Findings, beforeFile: string, afterFile: string): void {
  for (const [file, own, others] of [
    [beforeFile, removed, added],
    [afterFile, added, removed],
  ] as const) {
    const intact = new Set(others.filter((id) => !id.includes('\uFFFD')).map(maskAccents));
    const garbled = own.find((id) => id.includes('\uFFFD') && intact.has(maskAccents(id)));
    if (garbled === undefined) continue;
    throw new Error(
      `${file} is neither UTF-8 nor UTF-16, so a test's name reads "${garbled}". Save it as UTF-8.`,
    );
  }
}

function maskAccents(id: string): string {
  return id.replaceAll(/\P{ASCII}+/gu, '?');
}
