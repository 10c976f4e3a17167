import { z } from 'zod';

const QUOTE = 'Expected text. Put quotes around text that holds a colon, and around a number in JSON';
const text = z.string(QUOTE).regex(/[^\s\p{Cf}]/u, 'Expected some text');
const texts = z.union([text, z.array(text).min(1)], `${QUOTE}, and give several as a list`);
const KEY =
  /^((Control|Shift|Alt|Meta)\+)*([!-~]|Enter|Escape|Tab|Space|Backspace|Delete|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right)|F([1-9]|1[0-2]))$/;

// A prompt file's YAML is read as text throughout, so that "0.50" stays as it was typed.
const amount = z.union([z.number(), z.string().transform(Number)]);

const which = {
  role: z
    .enum([
      'button',
      'checkbox',
      'combobox',
      'link',
      'menuitem',
      'option',
      'radio',
      'switch',
      'tab',
      'textbox',
      'treeitem',
    ])
    .optional(),
  near: text.optional(),
  nth: z
    .union([amount.pipe(z.int().min(1)), z.literal('last')], 'Expected a number from 1 up, or "last"')
    .optional(),
};
const patience = { seconds: amount.pipe(z.number('Expected a number').positive().max(15)).optional() };

const STEPS = {
  see: z.strictObject({ see: texts, ...patience }),
  seeNew: z.strictObject({ seeNew: texts, ...patience }),
  seeInOrder: z.strictObject({ seeInOrder: z.array(text).min(2), ...patience }),
  doNotSee: z.strictObject({ doNotSee: texts, ...patience }),
  click: z.strictObject({ click: text, ...which }),
  tryToClick: z.strictObject({ tryToClick: text, ...which }),
  choose: z.strictObject({ choose: text, ...which }),
  fill: z.strictObject({ fill: text, with: z.string(QUOTE), ...which }),
  press: z.strictObject({
    press: z.string(QUOTE).regex(KEY, 'Expected a key such as Enter, Escape, ArrowRight or Control+k'),
  }),
};
type Verb = keyof typeof STEPS;
const VERBS = Object.keys(STEPS) as Verb[];

/** A few steps that a person would take on a correct page. The agent never sees them. */
export type Probe = readonly ProbeStep[];

export type ProbeStep = Readonly<z.output<(typeof STEPS)[Verb]>>;

/** What tells a control from others of its name. */
export type Which = z.output<z.ZodObject<typeof which>>;

export interface ProbeResult {
  /** The signature of each step that passed. */
  readonly passed: readonly string[];
  /** The first step that failed. `step` is the step in words. */
  readonly failed: { readonly signature: string; readonly step: string; readonly message: string } | null;
}

export const probeSchema: z.ZodType<Probe, Probe> = z
  .array(z.custom<ProbeStep>().transform(readStep), 'Expected a list of steps')
  .refine(
    (steps) => steps.some((step) => !('doNotSee' in step || 'press' in step)),
    'Expected a step that needs something to be there, such as "see": this probe would pass on an empty page',
  );

// A union would complain once for each kind of step. The verb says which kind was meant.
function readStep(step: unknown, context: z.RefinementCtx): ProbeStep {
  const keys = typeof step === 'object' && step !== null ? Object.keys(step) : [];
  const [verb, ...others] = VERBS.filter((known) => keys.includes(known));
  if (verb === undefined || others.length > 0) {
    const message = `Expected a step with exactly one of ${VERBS.join(', ')}, but got ${JSON.stringify(step)}`;
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  }
  const result = STEPS[verb].safeParse(step);
  for (const { path, message } of result.error?.issues ?? []) {
    context.addIssue({ code: 'custom', path, message });
  }
  return result.data ?? z.NEVER;
}
