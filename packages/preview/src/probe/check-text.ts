import { findText } from './find-text.ts';
import { quote } from './name-steps.ts';
import type { ProbeStep } from './probe.ts';

export type TextStep = Extract<ProbeStep, { readonly seconds?: number | undefined }>;

const SURROUNDINGS = 20;

/** What is wrong with the page's `text`, or null. `earlier` is its text before the last action. */
export function checkText(step: TextStep, text: string, earlier: string): string | null {
  const isShown = (wanted: string): boolean => findText(text, wanted).length > 0;
  if ('doNotSee' in step) {
    const shown = [step.doNotSee].flat().filter(isShown);
    return shown.length > 0 ? `Expected not to see ${quote(shown)}, but it is shown.` : null;
  }
  const wanted = ['see' in step ? step.see : 'seeNew' in step ? step.seeNew : step.seeInOrder].flat();
  const missing = wanted.filter((each) => !isShown(each));
  if (missing.length > 0) return `Expected to see ${quote(missing)}, but it is not shown.`;
  if ('seeInOrder' in step) return checkOrder(text, wanted);
  if ('see' in step) return null;
  const old = wanted.filter((each) => !isNew(each, text, earlier));
  return old.length > 0 ? `Expected ${quote(old)} to appear, but it stands where it stood before.` : null;
}

function checkOrder(text: string, wanted: readonly string[]): string | null {
  let position = 0;
  for (const [index, each] of wanted.entries()) {
    const span = findText(text, each).find(({ start }) => start >= position);
    if (!span) return `Expected ${quote(each)} after ${quote(wanted.slice(0, index))}, but it comes earlier.`;
    position = span.end;
  }
  return null;
}

function isNew(wanted: string, text: string, earlier: string): boolean {
  const [now, before] = [surroundings(text, wanted), surroundings(earlier, wanted)];
  return now.length > before.length || now.some((place) => !before.includes(place));
}

function surroundings(text: string, wanted: string): string[] {
  return findText(text, wanted).map(({ start, end }) =>
    text.slice(Math.max(0, start - SURROUNDINGS), end + SURROUNDINGS),
  );
}
