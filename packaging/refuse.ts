export function refuse(problems: readonly string[]): void {
  if (problems.length > 0) throw new Error(`Vibegate would not work once installed.\n${problems.join('\n')}`);
}
