import { z } from 'zod';

const text = z.string().trim().min(1, 'Expected some text');
const seconds = z.number().positive();

/** The `repro` key of the config. */
export const reproSchema = z.strictObject({
  repository: text.optional(),
  branch: text.optional(),
  setup: text.optional(),
  start: text.optional(),
  readySeconds: seconds.max(120).default(60),
  scriptSeconds: seconds.default(60),
  repetitions: z.int().min(2).max(100).default(3),
  allowedPaths: z.array(text).min(1).optional(),
  author: z.strictObject({ name: text, email: text }).optional(),
});
