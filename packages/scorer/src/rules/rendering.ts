import type { Finding } from '@vibegate/signature';
import { CRITICAL, MINOR, MODERATE, POINTS_PER_ERROR, type Deduction } from '../deduction.ts';

export interface RenderedPage {
  readonly findings: readonly Finding[];
  readonly isShown: boolean;
}

const POINTS_BY_IMPACT = { critical: CRITICAL, serious: MODERATE, moderate: MINOR, minor: 1 };

/** For each rule of axe's, the rule that finds the same fault in the source. */
const STATIC_RULES: Readonly<Record<string, string>> = {
  'a11y:image-alt': 'image-alt',
  'a11y:input-image-alt': 'image-alt',
  'a11y:label': 'unlabelled-input',
  'a11y:label-title-only': 'unlabelled-input',
  'a11y:select-name': 'unlabelled-input',
  'a11y:aria-input-field-name': 'unlabelled-input',
  'a11y:aria-toggle-field-name': 'unlabelled-input',
  'a11y:button-name': 'unlabelled-button',
  'a11y:aria-command-name': 'unlabelled-button',
  'a11y:heading-order': 'heading-order',
};

/** A signature costs once: one line of a list can fail in every row. `taken` is what the source has cost already. */
export function judgeRendering(
  { findings, isShown }: RenderedPage,
  taken: readonly Deduction[],
): Deduction[] {
  if (!isShown) {
    const { file = null, line = null, signature = 'the page was not shown' } = findings[0] ?? {};
    // axe saw nothing of it, so it would otherwise outscore a page that shows.
    return (['correctness', 'accessibility'] as const).map((dimension) => ({
      dimension,
      rule: 'not-shown',
      points: 100,
      file,
      line,
      detail: signature,
    }));
  }
  const isTaken = ({ signature, causedBy }: Finding): boolean =>
    causedBy !== undefined || taken.some(({ rule }) => rule === STATIC_RULES[signature]);
  return findings
    .filter((finding) => !isTaken(finding))
    .map(deductionFor)
    .toSorted((left, right) => right.points - left.points)
    .filter(({ detail }, index, all) => all.findIndex((each) => each.detail === detail) === index);
}

function deductionFor({ signature: detail, file, line, impact = 'serious' }: Finding): Deduction {
  if (detail.startsWith('a11y:')) {
    return { dimension: 'accessibility', rule: 'axe', points: POINTS_BY_IMPACT[impact], file, line, detail };
  }
  const rule = detail.startsWith('probe:') ? 'probe' : 'runtime';
  return { dimension: 'correctness', rule, points: POINTS_PER_ERROR, file, line, detail };
}
