import { z } from 'zod';
import { RUBRIC_POINTS, type RubricRule, type RubricSettings } from './rubric.ts';

const RULES = Object.keys(RUBRIC_POINTS) as RubricRule[];

export const rubricSettings: z.ZodType<RubricSettings, RubricSettings> = z.strictObject({
  points: z.partialRecord(z.enum(RULES), z.number().min(0).max(100)).exactOptional(),
  layoutTags: z
    .array(z.string().regex(/^[a-z][a-z\d]*$/, 'Expected an HTML tag, such as "div"'))
    .exactOptional(),
  controls: z
    .record(z.string().regex(/^(?:[a-z][a-z\d]*|input:[a-z-]+)$/), z.string().min(1).nullable(), {
      error: ({ code }) =>
        code === 'invalid_key' ? 'Expected an HTML tag, or a kind of input such as "input:date"' : undefined,
    })
    .exactOptional(),
});

export function isRule(name: string): name is RubricRule {
  return Object.hasOwn(RUBRIC_POINTS, name);
}

export function pointsOf(rule: RubricRule, settings: RubricSettings): number {
  return settings.points?.[rule] ?? RUBRIC_POINTS[rule];
}
