import type { Check, Status } from './check.ts';
import type { Checkup } from './run-checks.ts';
import { count } from './wording.ts';

const LABELS: Readonly<Record<Status, string>> = {
  ok: 'ok',
  warning: 'warning',
  failed: 'FAILED',
  'not-checked': 'not checked',
};
const LABEL_WIDTH = LABELS['not-checked'].length + 2;

/** A line for each check, with a problem's message below it, and then the totals. */
export function formatCheckup({ checks, counts }: Checkup): string {
  const width = Math.max(...checks.map((check) => titleOf(check).length)) + 2;
  const lines = checks.map((check) => {
    const start = LABELS[check.status].padEnd(LABEL_WIDTH);
    const isProblem = check.status === 'failed' || check.status === 'warning';
    if (!isProblem) return `${start}${titleOf(check).padEnd(width)}${check.message}`;
    return `${start}${titleOf(check)}\n${indent(check.message.trimEnd())}`;
  });
  const totals = `${counts.ok} ok, ${count(counts.warning, 'warning')}, ${counts.failed} failed, ${counts['not-checked']} not checked.`;
  const failures = checks.filter(({ status }) => status === 'failed').map(titleOf);
  const next = failures.length > 0 ? ` Mend ${failures.join(', ')}, and run "vibegate doctor" again.` : '';
  return `${lines.join('\n')}\n\n${totals}${next}`;
}

/** Markdown that is meant to be pasted stays at the margin, since indented it would be a code block. */
function indent(message: string): string {
  const [said = '', ...toPaste] = message.split(/(?<=with this text:\n\n)/);
  const indented = said.replaceAll(/^(?=.)/gm, ' '.repeat(LABEL_WIDTH + 2));
  return toPaste.length === 0 ? indented : `${indented}${toPaste.join('')}\n`;
}

function titleOf({ name, target }: Check): string {
  return target === null ? name : `${name} (${target})`;
}
