/** Inside code, compiler and model text mentions no one and closes no issue. */
export function codeBlock(text: string, language = 'text'): string {
  const code = breakLongRuns(text).trimEnd();
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}

export function inlineCode(text: string): string {
  // Two backticks around nothing would open a span, and let the next quoted text close it.
  const line = breakLongRuns(text).replaceAll(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? ' ' : gap)) || ' ';
  const fence = fenceFor(line, 1);
  return line.includes('`') ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** GitHub's parser counts backticks only so far, so no fence can be relied on to outlast a very long run. */
function breakLongRuns(text: string): string {
  return text.replaceAll(/`{32}(?=`)/g, '$& ');
}

function fenceFor(text: string, shortest: number): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  return '`'.repeat(Math.max(shortest, longestRun + 1));
}
