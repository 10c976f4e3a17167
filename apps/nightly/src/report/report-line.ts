export interface Reported {
  /** The page's path. Null when there is nothing to show, or it could not be written. */
  readonly report: string | null;
}

export function withReportLine(text: string, ...results: readonly Reported[]): string {
  const lines = results.flatMap(({ report }) => (report === null ? [] : reportLine(report)));
  return lines.length === 0 ? text : [text, '', ...lines].join('\n');
}

export function reportLine(file: string): string {
  return `${'Report:'.padEnd(17)}${file}`;
}
