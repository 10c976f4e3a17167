import type { RubricDeduction, RubricScore, RubricSettings } from './rubric.ts';
import { pointsOf } from './settings.ts';
import { linesOf, type Files } from './source-text.ts';

/** A deduction before the settings have priced it. */
export type Breach = Omit<RubricDeduction, 'points' | 'source'>;

/** Prices the breaches of the rules that are on, in the order of the source, each quoting its own line. */
export function price(
  breaches: readonly Breach[],
  files: Files,
  settings: RubricSettings,
): RubricDeduction[] {
  const lines = new Map(Object.entries(files).map(([path, text]) => [path, linesOf(text)]));
  return breaches
    .map(({ rule, file, line, evidence, signature, message, component, prop }): RubricDeduction => {
      const text = lines.get(file)?.[line - 1] ?? '';
      const quote = linesOf(evidence)[0]?.trim();
      return {
        rule,
        points: pointsOf(rule, settings),
        file,
        line,
        evidence: quote && text.includes(quote) ? quote : text.trim(),
        signature,
        message,
        component,
        prop,
        source: 'rules',
      };
    })
    .filter(({ points }) => points > 0)
    .toSorted((left, right) => left.file.localeCompare(right.file, 'en') || left.line - right.line);
}

export function total(deductions: readonly RubricDeduction[], zeroed: RubricScore['zeroed']): number {
  const lost = deductions.reduce((sum, { points }) => sum + points, 0);
  return zeroed ? 0 : Math.max(0, Math.round((100 - lost) * 100) / 100);
}
