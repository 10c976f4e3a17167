import type { Probe, ProbeStep, Which } from './probe.ts';

export interface NamedStep {
  readonly step: ProbeStep;
  readonly words: string;
  readonly signature: string;
}

const MAX_SLUG_LENGTH = 60;

/** A signature follows from the step's own words, so adding a different step leaves it as it was. */
export function nameSteps(probe: Probe): NamedStep[] {
  const counts = new Map<string, number>();
  return probe.map((step) => {
    const words = describe(step);
    const slug = toSlug(words);
    const count = (counts.get(slug) ?? 0) + 1;
    counts.set(slug, count);
    return { step, words, signature: `probe:${slug}${count === 1 ? '' : `.${count}`}` };
  });
}

export function quote(texts: string | readonly string[]): string {
  return [texts]
    .flat()
    .map((text) => `"${text}"`)
    .join(', ');
}

export function describeControl(name: string, { role, near, nth }: Which): string {
  const place = nth === 'last' ? '(last)' : nth && `(number ${nth})`;
  return [role, quote(name), place, near && `near ${quote(near)}`].filter(Boolean).join(' ');
}

function describe(step: ProbeStep): string {
  if ('see' in step) return `see ${quote(step.see)}`;
  if ('seeNew' in step) return `see new ${quote(step.seeNew)}`;
  if ('seeInOrder' in step) return `see in order ${quote(step.seeInOrder)}`;
  if ('doNotSee' in step) return `do not see ${quote(step.doNotSee)}`;
  if ('click' in step) return `click ${describeControl(step.click, step)}`;
  if ('tryToClick' in step) return `try to click ${describeControl(step.tryToClick, step)}`;
  if ('choose' in step) return `choose ${describeControl(step.choose, step)}`;
  if ('fill' in step) return `fill ${describeControl(step.fill, step)} with ${quote(step.with)}`;
  return `press ${step.press}`;
}

// Signatures are typed in shells and shown in Markdown, so they hold no spaces, quotes or dollar signs.
function toSlug(words: string): string {
  let slug = '';
  for (const word of words.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,40}/gu) ?? []) {
    if (slug.length + word.length >= MAX_SLUG_LENGTH) break;
    slug += slug === '' ? word : `-${word}`;
  }
  return slug;
}
