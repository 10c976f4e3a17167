import { codeBlock, inlineCode } from '@vibegate/github-io';

// Everything that the reporter, an agent or the project wrote is shown as code, where it mentions and closes nothing.

export function inline(text: string, longest = 300): string {
  return inlineCode(defuse(text.replaceAll(/\s+/g, ' ').trim(), longest));
}

/** A table splits its rows at a bar even inside code, and parsers disagree on one that follows a backslash. */
export function cell(text: string): string {
  return inline(text, 120).replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
}

export function block(text: string, longest: number): string {
  return codeBlock(defuse(text, longest));
}

function defuse(text: string, longest: number): string {
  const kept = text.length > longest ? `${text.slice(0, longest)}… [cut]` : text;
  return kept
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' ')
    .replaceAll('<!--', '<! --');
}
