import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { act } from './act.ts';
import { checkText, type TextStep } from './check-text.ts';
import { look, type View } from './look.ts';
import { nameSteps } from './name-steps.ts';
import type { Probe, ProbeResult, ProbeStep } from './probe.ts';
import { settle } from './settle.ts';

export interface ProbeOptions {
  /** How long a step waits for the page to be as it expects, unless it has `seconds` of its own. */
  readonly stepTimeoutMs?: number;
}

const POLL_MS = 40;
const STAYS_AWAY_MS = 300;
// On a busy machine one look can use up a step's time.
const MIN_TRIES = 3;
const MAX_SHOWN_LENGTH = 600;
const PAGE_MOVED_ON =
  /context was destroyed|not attached to the DOM|Cannot find context|different document|context they were created/;

/**
 * Takes the steps in order, up to the first that fails. It throws when the page or the browser is gone, since nothing
 * is then known. It waits on a page that hangs, until the caller closes it.
 */
export async function runProbe(
  page: Page,
  probe: Probe,
  { stepTimeoutMs = 3000 }: ProbeOptions = {},
): Promise<ProbeResult> {
  const passed: string[] = [];
  let earlier = '';
  for (const { step, words, signature } of nameSteps(probe)) {
    const timeoutMs = isTextStep(step) && step.seconds ? step.seconds * 1000 : stepTimeoutMs;
    // What is wrongly shown may take a moment to come.
    const holdMs = 'doNotSee' in step ? Math.min(STAYS_AWAY_MS, stepTimeoutMs / 4) : 0;
    const message = await keepTrying(page, timeoutMs, holdMs, async () => {
      const view = await look(page);
      if (isTextStep(step)) {
        const problem = checkText(step, view.text, earlier);
        return problem && `${problem} ${describeText(view)}`;
      }
      earlier = view.text;
      const problem = await act(page, view, step);
      return problem && `${problem} ${describeControls(view)} ${describeText(view)}`;
    });
    if (message !== null) return { passed, failed: { signature, step: words, message } };
    if (!isTextStep(step)) await settle(page).catch((error: unknown) => excuseNavigation(page, error));
    passed.push(signature);
  }
  return { passed, failed: null };
}

function isTextStep(step: ProbeStep): step is TextStep {
  return 'see' in step || 'seeNew' in step || 'seeInOrder' in step || 'doNotSee' in step;
}

/** Null once `attempt` has found nothing wrong for `holdMs`, or else its last complaint. */
async function keepTrying(
  page: Page,
  timeoutMs: number,
  holdMs: number,
  attempt: () => Promise<string | null>,
): Promise<string | null> {
  const deadline = performance.now() + timeoutMs;
  let goodSince: number | undefined;
  for (let tries = 1; ; tries += 1) {
    const began = performance.now();
    const problem = await attempt().catch((error: unknown) => excuseNavigation(page, error));
    goodSince = problem === null ? (goodSince ?? began) : undefined;
    if (goodSince !== undefined && began - goodSince >= holdMs) return null;
    if (problem !== null && began >= deadline && tries >= MIN_TRIES) return problem;
    await sleep(POLL_MS);
  }
}

/** A form that is really submitted loads the page anew, which is the page's doing. Any other error is not. */
export function excuseNavigation(page: Page, error: unknown): string {
  if (page.isClosed() || !PAGE_MOVED_ON.test(String(error))) throw error;
  return 'Expected the page to stay, but it keeps being replaced.';
}

function describeText({ text }: View): string {
  return text === '' ? 'The page shows no text.' : `The page shows: ${shorten(text)}`;
}

function describeControls({ controls }: View): string {
  const listed = controls.map(({ role, names: [name] }) => `${role} ${name ? `"${name}"` : 'with no name'}`);
  return listed.length === 0 ? 'There are no controls.' : `The controls are: ${shorten(listed.join(', '))}.`;
}

function shorten(text: string): string {
  const line = text.replaceAll(/\s+/g, ' ');
  // Messages tend to be added at the end of a page.
  const half = MAX_SHOWN_LENGTH / 2;
  return line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, half)} … ${line.slice(-half)}` : line;
}
