import { codeBlock, inlineCode } from '@vibegate/github-io';
import { renderVerdict, type PromptTally, type Validation } from '@vibegate/validation-gate';

// So that no one text can crowd the others out of a body.
const LONGEST_INLINE = 1500;
const LONGEST_BLOCK = 6000;
const LONGEST_CELL = 200;

export type Block = string | false | null | undefined;

export function joinBlocks(blocks: readonly Block[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** For any text that a compiler, a model or a results branch had a hand in, sentences that quote them included. */
export function quote(text: string): string {
  return inlineCode(clip(text, LONGEST_INLINE));
}

export function quoteBlock(text: string, language?: string): string {
  return codeBlock(clip(text, LONGEST_BLOCK), language);
}

/** A pipe splits a cell even inside code, and a backslash before it would undo its escape. */
export function quoteInCell(text: string): string {
  return inlineCode(clip(text, LONGEST_CELL).replaceAll(/(\\*)\|/g, String.raw`$1$1\|`));
}

/** The gate quotes what trials reported, but takes it at any length, and with any run of backticks. */
export function quoteVerdict(gate: Validation): string {
  const tame = (key: string, value: unknown): unknown =>
    typeof value === 'string'
      ? clip(value, key === 'detail' ? LONGEST_BLOCK : LONGEST_INLINE).replaceAll(/`{32}(?=`)/g, '$& ') || ' '
      : value;
  return renderVerdict(JSON.parse(JSON.stringify(gate, tame)) as Validation).trimEnd();
}

export function replayNote(isReplay: boolean): string | false {
  return isReplay && '**Replayed from recordings.** This shows what agents did when they were recorded.';
}

/** One list item for each prompt: the count, and what every trial showed. */
export function listTallies(label: string, tallies: readonly PromptTally[]): string {
  return tallies
    .map(({ prompt, summary, observations }) => {
      const trials = observations.map(
        ({ trial, result }) => `${quote(trial)} (${result === 'present' ? 'error' : result})`,
      );
      return `- ${label}: **${summary}** on ${quote(prompt)}. Trials: ${trials.join(', ')}`;
    })
    .join('\n');
}

/** In a fence, because the reasons quote build output and paths that a model chose. */
export function listAttempts(reasons: readonly string[]): string {
  return codeBlock(reasons.map((reason, index) => `${index + 1}. ${clip(reason, LONGEST_BLOCK)}`).join('\n'));
}

/** Also replaces what a forge may refuse to store, or a terminal may obey: controls and half characters. */
function clip(text: string, longest: number): string {
  const kept = text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
  return kept.replaceAll(/(?![\t\n\r])[\p{Cc}\p{Cs}]/gu, '\uFFFD');
}
