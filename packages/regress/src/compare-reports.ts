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
  const verdict = adverseVerdict(findings);
  if (verdict) return { kind: 'compare', verdict, ...findings, roots };
  assertTestsRan(after, afterFile);
  return { kind: 'compare', verdict: 'no-regressions', ...findings, roots };
}
