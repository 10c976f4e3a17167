import type { CommandResult } from '@vibegate/runs';

const LAST_LINES = 12;
const MOST_EARLIER = 6;
const NAMES_A_FAILURE = /^\W*(?:not ok|FAIL(?:ED)?|failed|\w*Error:|ERROR)(?!\w)|^\s*[✖✘✕×●] |\berror TS\d+/;

/** Why a command ended, with the end of what it printed. */
export function describeFailure({ reason, output }: Pick<CommandResult, 'reason' | 'output'>): string {
  const lines = output.trim().split('\n');
  const last = lines.slice(-LAST_LINES).join('\n').slice(-2000);
  if (last === '') return `${reason}.`;
  // A coverage table or a package manager's advice often comes last, and says nothing of what failed.
  const earlier = lines
    .slice(0, -LAST_LINES)
    .filter((line) => NAMES_A_FAILURE.test(line))
    .map((line) => line.trim().slice(0, 200));
  const named = [...new Set(earlier)].slice(0, MOST_EARLIER);
  return [`${reason}. It printed:`, ...named, ...(named.length > 0 ? ['…'] : []), last].join('\n');
}
