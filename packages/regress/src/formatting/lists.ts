const LISTED = 50;

export function section(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length > LISTED ? [`and ${items.length - LISTED} more, all in the JSON`] : [];
  return [
    `${heading} (${items.length}):`,
    ...[...items.slice(0, LISTED), ...more].map((item) => `  ${item}`),
  ];
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
