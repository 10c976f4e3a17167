import { codeBlock, inlineCode } from '@vibegate/github-io';
import type { PromptTally } from '@vibegate/validation-gate';

export function joinBlocks(blocks: readonly (string | false | null | undefined)[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export function replayNote(isReplay: boolean): string | false {
  return isReplay && '**Replayed from recordings.** This shows what agents did when they were recorded.';
}

/** One list item for each prompt: the count, and what every trial showed. */
export function listTallies(label: string, tallies: readonly PromptTally[]): string {
  return tallies
    .map(({ prompt, summary, observations }) => {
      const trials = observations.map(
        ({ trial, result }) => `${inlineCode(trial)} (${result === 'present' ? 'error' : result})`,
      );
      return `- ${label}: **${summary}** on ${inlineCode(prompt)}. Trials: ${trials.join(', ')}`;
    })
    .join('\n');
}

/** In a fence, because the reasons quote build output and paths that a model chose. */
export function listAttempts(reasons: readonly string[]): string {
  return codeBlock(reasons.map((reason, index) => `${index + 1}. ${reason}`).join('\n'));
}
