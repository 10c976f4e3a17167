import type { Attempt } from '../attempt-fix.ts';
import type { FailureReport } from '../failure-report.ts';
import { cutText } from './cut-text.ts';

/** A fix that is backed out leaves no branch, so its report is the only place that keeps the diff. */
export function describeAttempts(attempts: readonly Attempt[]): Pick<FailureReport, 'attempts' | 'diff'> {
  const last = attempts.findLast(({ patch }) => patch)?.patch;
  return { attempts: attempts.map(({ reason }) => reason), ...(last && { diff: cutText(last.diff) }) };
}
