import type { Issue } from '@vibegate/github-io';
import { findNightIssue, nightDate, NIGHT_LABEL } from '@vibegate/results/internal';
import type { NightContext } from './context.ts';

/**
 * The date's trusted issue. Throws if another account seems to have published the night, which would be done twice.
 * An issue template lets a stranger set a label, so that alone stops nothing: the results must have been pushed
 * before this run, and the author must not be a mere reader.
 */
export async function findFiledIssue(
  { forge, date }: Pick<NightContext, 'forge' | 'date'>,
  { hadResults }: { readonly hadResults: boolean },
): Promise<Issue | undefined> {
  const issues = await forge.listIssues({ label: NIGHT_LABEL });
  const trusted = findNightIssue(issues, date);
  if (trusted || !hadResults) return trusted;
  for (const { number, url } of issues.filter(({ title }) => nightDate(title) === date)) {
    if ((await forge.mayBeByWriter?.(number)) === false) continue;
    throw new Error(
      `The night of ${date} has its results and an issue, ${url}, but that issue's author is not trusted, so the night would be published twice. Add the author to trustedAuthors, or if the issue is not the night's, take the label ${NIGHT_LABEL} off it.`,
    );
  }
  return undefined;
}
