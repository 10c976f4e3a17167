export const NIGHT_LABEL = 'vibe-test-nightly';

export function resultsBranch(date: string): string {
  return `vibe-test/nightly-${date}`;
}

export function nightTitle(date: string): string {
  return `Vibe Test — nightly ${date}`;
}

/** The newest issue for a date, among issues listed oldest first. */
export function findNightIssue<Issue extends { readonly title: string }>(
  issues: readonly Issue[],
  date: string,
): Issue | undefined {
  return issues.findLast(({ title }) => /\d{4}-\d{2}-\d{2}/.exec(title)?.[0] === date);
}
