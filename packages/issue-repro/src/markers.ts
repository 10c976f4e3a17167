export const COMMENT_MARKER = '<!-- vibegate-repro:1 -->';

export function pullRequestMarker(issue: number): string {
  return `<!-- vibegate-repro-fix:1 ${issue} -->`;
}
