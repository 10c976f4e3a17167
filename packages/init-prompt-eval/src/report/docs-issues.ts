import { codeBlock, inlineCode, type Forge } from '@vibegate/github-io';
import { refuseNewerMarker, withForgeLock } from '@vibegate/github-io/internal';
import type { DocsIssue, Iteration } from '@vibegate/results';
import { hash } from '../hash.ts';

const LABEL = 'vibe-test-docs';
const LONGEST_TITLE = 200;

/** One draft for each signature that the docs output led to. */
export function draftDocsIssues(iterations: readonly Iteration[], library: string): DocsIssue[] {
  const blamed = iterations.flatMap(({ diagnoses }) => diagnoses.filter(({ cause }) => cause === 'docs'));
  return blamed
    .filter((each, index) => blamed.findIndex(({ signature }) => signature === each.signature) === index)
    .map(({ signature, evidence, message }) => {
      const reasons = new Set(
        blamed.filter((each) => each.signature === signature).map(({ because }) => because),
      );
      return {
        signature,
        title: `The docs lead agents to ${inlineCode(signature.slice(0, LONGEST_TITLE))}`,
        body: [
          `Agents that read the docs of ${inlineCode(library)} made this mistake, which the agent guide cannot mend.`,
          '## In the docs',
          codeBlock([...reasons].join('\n')),
          '## What an agent wrote',
          codeBlock(evidence, 'tsx'),
          codeBlock(message),
        ].join('\n\n'),
        url: null,
      };
    });
}

/** An issue that was ever filed, even if it is closed now, is not filed again. */
export function fileDocsIssues(
  forge: Forge,
  library: string,
  drafts: readonly DocsIssue[],
): Promise<DocsIssue[]> {
  const file = async (): Promise<DocsIssue[]> => {
    const filed = (await forge.listIssues({ label: LABEL })).filter(({ isTrusted }) => isTrusted !== false);
    for (const issue of filed) refuseNewerMarker('vibe-test-docs', issue);
    const issues: DocsIssue[] = [];
    for (const draft of drafts) {
      const marker = `<!-- vibe-test-docs:1 ${hash(library, draft.signature)} -->`;
      const { url } =
        filed.find(({ body }) => body.startsWith(marker)) ??
        (await forge.createIssue({ title: draft.title, body: `${marker}\n${draft.body}`, labels: [LABEL] }));
      issues.push({ ...draft, url });
    }
    return issues;
  };
  if (drafts.length === 0) return Promise.resolve([]);
  return withForgeLock(forge, 'docs-issues', file);
}
