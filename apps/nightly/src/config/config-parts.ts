import { posix } from 'node:path';
import { probeSchema, type Probe } from '@vibegate/preview';
import type { Prompt } from '@vibegate/results';
import { resolvePolicy, type Policy, type PolicyOptions } from '@vibegate/validation-gate';
import { z } from 'zod';
import { FORGE_TOKEN } from '../forge/forge-token.ts';
import { IMPROVES_IS_REFUSED, type PolicyFlags as GateConfig } from '../gate/policy-flags.ts';
import { MOST_AT_ONCE } from '../night/flags.ts';
import { regressSchema } from '../regress/config.ts';
import { reproSchema } from '../repro/config.ts';
import { describeIssues, suggestInIssue } from './suggest-keys.ts';

export const text = z.string().trim().min(1, 'Expected some text');
export const slug = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]{0,59}$/, 'Expected up to 60 letters, digits, hyphens and underscores');
export const innerPath = text
  .transform((path) => posix.normalize(path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, ''))
  .refine((path) => !/^(\/|\.\.(\/|$))/.test(path), 'Expected a relative path that stays inside its folder');
const address = z.url({ protocol: /^https?$/, error: 'Expected an http or https address' });
export const count = z.int().min(1);
const megabytes = z.number().positive();

const prompt = z
  .object({
    id: slug,
    category: text.default('general'),
    prompt: text,
    expectedComponents: z.array(text).optional(),
    probe: z.custom<Probe>().optional(),
  })
  .transform(({ probe, ...rest }, context): Prompt => {
    if (probe === undefined) return rest;
    // Read from here so that a message has the id: a place in a list of forty is hard to find.
    const result = probeSchema.safeParse(probe, { error: suggestInIssue });
    for (const { path, message } of result.error?.issues ?? []) {
      context.addIssue({
        code: 'custom',
        path: ['probe', ...path],
        message: `In the probe of "${rest.id}": ${message}`,
      });
    }
    return result.success ? { ...rest, probe: result.data } : z.NEVER;
  });

// Counted first, so that a huge list gets one complaint and not one for each item.
export const promptList = z
  .array(z.unknown())
  .max(10_000, 'Expected at most 10000 prompts')
  .pipe(z.array(prompt).min(1, 'Expected at least one prompt').superRefine(uniqueBy('id')));

export const entryPath = innerPath.refine(
  (path) => /(?<!\.d)\.tsx?$/.test(path),
  'Expected a .ts or .tsx file',
);
export const caps = z.strictObject({ trials: count.optional(), cost: z.number().positive().optional() });

// A list is checked with the prompt files, which gives better messages than a union does.
export const promptSource = z.union(
  [text, z.array(z.custom<z.input<typeof prompt>>())],
  'Expected a list of prompts, or the path of a file of them',
);

const forge = z
  .strictObject({
    local: text.optional(),
    github: text.regex(/^[\w.-]+\/[\w.-]+$/, 'Expected the repository as "owner/name"').optional(),
    baseUrl: address.optional(),
    gitUrl: address.optional(),
    trustedAuthors: z.array(text).optional(),
  })
  .refine(
    ({ local, ...remote }) =>
      local === undefined
        ? remote.github !== undefined
        : Object.values(remote).every((value) => value === undefined),
    'Expected either "local" alone, or "github" with its settings',
  );

/** The keys that a night and a tuning both read. */
export const sharedKeys = {
  agent: text.optional(),
  passEnv: z
    .array(
      text.refine(
        (name) => !FORGE_TOKEN.test(name),
        "An agent may not be given the forge's token. Give it one of its own, under another name",
      ),
    )
    .default([]),
  baseUrl: address.optional(),
  caps: caps.prefault({}),
  sandbox: z
    .strictObject({
      mode: z.enum(['auto', 'required', 'off']).default('auto'),
      readable: z.array(text).default([]),
      writable: z.array(text).default([]),
    })
    .prefault({}),
  limits: z
    .strictObject({
      outputMegabytes: megabytes.max(400).default(20),
      diskMegabytes: megabytes.default(2000),
    })
    .prefault({}),
  concurrency: count.max(MOST_AT_ONCE).default(4),
  timeoutMinutes: z
    .number()
    .positive()
    .max(24 * 60)
    .default(30),
  regress: regressSchema.optional(),
  repro: reproSchema.optional(),
  workFolder: text.default('.vibegate'),
  forge: forge.optional(),
};

/** `fallback` is the policy of a config that gives only counts. */
export function gateSchema(
  names: readonly Policy['name'][],
  fallback: Policy['name'],
): z.ZodType<PolicyOptions, GateConfig> {
  return z
    .strictObject({
      policy: z
        .enum(names, { error: ({ input }) => (input === 'improves' ? IMPROVES_IS_REFUSED : undefined) })
        .optional(),
      beforeTrials: z.number().optional(),
      sightings: z.number().optional(),
      afterTrials: z.number().optional(),
      spareTrials: z.number().optional(),
      maxAfterTrials: z.number().optional(),
      significance: z.number().optional(),
    })
    .transform(({ policy: name = fallback, ...counts }, context): PolicyOptions => {
      try {
        return resolvePolicy({ name, ...counts });
      } catch (error) {
        context.addIssue({ code: 'custom', message: (error as Error).message });
        return z.NEVER;
      }
    });
}

export function uniqueBy<Key extends string>(
  key: Key,
): (items: Record<Key, string>[], context: z.RefinementCtx) => void {
  return (items, context) => {
    // These name files and folders, and some file systems ignore case.
    const seen = new Set<string>();
    for (const [index, value] of items.map((item) => item[key].toLowerCase()).entries()) {
      if (seen.has(value)) {
        context.addIssue({ code: 'custom', path: [index, key], message: `"${value}" is used twice` });
      }
      seen.add(value);
    }
  };
}

export function check<Value>(schema: z.ZodType<Value>, input: unknown, complaint: string): Value {
  const result = schema.safeParse(input, { error: suggestInIssue });
  if (result.success) return result.data;
  throw new Error(`${complaint}:\n${describeIssues(result.error, input)}`);
}
