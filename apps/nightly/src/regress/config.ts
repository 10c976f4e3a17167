import { z } from 'zod';

const text = z.string().trim().min(1);
const globs = z.array(text);
const commands = { command: text, serialCommand: text.optional(), report: text.optional() };

/** The `regress` key of the config. */
export const regressSchema = z
  .strictObject({
    ...commands,
    allTests: text.optional(),
    buckets: z.record(text, z.strictObject({ paths: globs.min(1), tests: text })).optional(),
    harness: globs.optional(),
    ignore: globs.optional(),
    testFiles: globs.optional(),
    separate: z.strictObject(commands).optional(),
    timeoutMinutes: z.number().positive().optional(),
    stateFolder: text.optional(),
  })
  .superRefine((config, context) => {
    if (Object.keys(config.buckets ?? {}).length === 0) return;
    for (const key of ['command', 'serialCommand'] as const) {
      if (config[key]?.includes('{tests}') === false) {
        const message = "Expected {tests} where the runner takes test files, for a bucket's tests to go in";
        context.addIssue({ code: 'custom', path: [key], message });
      }
    }
  });
