import { posix } from 'node:path';
import { DIMENSIONS } from '@vibegate/results';
import { resolvePolicy, type PolicyOptions } from '@vibegate/validation-gate';
import { z } from 'zod';
import { FORGE_TOKEN } from './forge/forge-token.ts';
import { IMPROVES_IS_REFUSED, POLICY_NAMES } from './gate/policy-flags.ts';
import { PERSONAS } from './night/flags.ts';
import { regressSchema } from './regress/config.ts';

const text = z.string().trim().min(1, 'Expected some text');
const slug = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]{0,59}$/, 'Expected up to 60 letters, digits, hyphens and underscores');
const innerPath = text
  .transform((path) => posix.normalize(path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, ''))
  .refine((path) => !/^(\/|\.\.(\/|$))/.test(path), 'Expected a relative path that stays inside its folder');
const address = z.url({ protocol: /^https?$/, error: 'Expected an http or https address' });
const count = z.int().min(1);
const megabytes = z.number().positive();

const prompt = z.object({
  id: slug,
  category: text.default('general'),
  prompt: text,
  expectedComponents: z.array(text).optional(),
});

export const promptList = z.array(prompt).min(1, 'Expected at least one prompt').superRefine(uniqueBy('id'));

const target = z.strictObject({
  name: slug,
  subject: z.boolean().default(false),
  project: innerPath,
  library: text.nullable().optional(),
  nodeModules: text.optional(),
  setup: text.optional(),
  guide: innerPath.default('README.md'),
  entry: innerPath
    .refine((path) => /(?<!\.d)\.tsx?$/.test(path), 'Expected a .ts or .tsx file')
    .default('src/page.tsx'),
  docs: z
    .strictObject({
      command: text,
      lookup: text.includes('{name}', 'Expected {name} where the name of the export goes').default('{name}'),
    })
    .optional(),
});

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

const ledger = z.strictObject({
  file: innerPath.refine((path) => path !== '.', 'Expected the path of a file').optional(),
  branch: text.optional(),
  page: z
    .string()
    .regex(/^[^./\\][^/\\]*$/, 'Expected the name of a wiki page')
    .default('Vibe-Test-Scores'),
  dateColumn: text.default('Date'),
  runColumn: text.default('Run'),
  overall: z
    .strictObject({ heading: text.default('Overall'), columns: z.record(text, text).optional() })
    .prefault({}),
  dimensions: z
    .strictObject({
      heading: text.default('Dimension breakdown'),
      target: text.optional(),
      columns: z.record(text, z.enum(DIMENSIONS)).default({
        Correctness: 'correctness',
        Accessibility: 'accessibility',
        'Code quality': 'codeQuality',
        Efficiency: 'efficiency',
        Maintainability: 'maintainability',
      }),
    })
    .prefault({}),
});

const gate = z
  .strictObject({
    policy: z
      .enum(POLICY_NAMES, { error: ({ input }) => (input === 'improves' ? IMPROVES_IS_REFUSED : undefined) })
      .optional(),
    beforeTrials: z.number().optional(),
    sightings: z.number().optional(),
    afterTrials: z.number().optional(),
    spareTrials: z.number().optional(),
    maxAfterTrials: z.number().optional(),
    significance: z.number().optional(),
  })
  .transform(({ policy: name, ...counts }, context): PolicyOptions => {
    try {
      return resolvePolicy({ name, ...counts });
    } catch (error) {
      context.addIssue({ code: 'custom', message: (error as Error).message });
      return z.NEVER;
    }
  });

export const configSchema = z
  .strictObject({
    library: z.strictObject({
      package: text,
      repository: text.default('.'),
      branch: text.default('main'),
      directory: innerPath.default('.'),
      build: text.optional(),
      test: text.optional(),
    }),
    targets: z.array(target).min(1, 'Expected at least one target').superRefine(uniqueBy('name')),
    // A list is checked with the prompt files, which gives better messages than a union does.
    prompts: z.union(
      [text, z.array(z.custom<z.input<typeof prompt>>())],
      'Expected a list of prompts, or the path of a file of them',
    ),
    author: z.strictObject({ name: text, email: text }),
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
    persona: z.enum(PERSONAS).default('naive'),
    sample: count.optional(),
    seed: z.union([text, z.number().transform(String)]).optional(),
    minCoverage: z.number().min(0).max(1, 'Expected a share from 0 to 1, such as 0.8').default(0.8),
    caps: z.strictObject({ trials: count.optional(), cost: z.number().positive().optional() }).prefault({}),
    fairness: z.enum(['strict', 'standard', 'lenient']).default('standard'),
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
    repetitions: count.max(1000).default(1),
    concurrency: count.default(4),
    timeoutMinutes: z
      .number()
      .positive()
      .max(24 * 60)
      .default(30),
    allowedPaths: z.array(text).min(1).optional(),
    gate: gate.optional(),
    regress: regressSchema.optional(),
    workFolder: text.default('.vibegate'),
    forge: forge.optional(),
    timeZone: text.refine(isTimeZone, 'Expected a time zone such as "Europe/Berlin" or "UTC"').optional(),
    tracker: count.optional(),
    ledger: ledger.prefault({}),
  })
  .superRefine(({ library, targets, ...config }, context) => {
    if (config.ledger.file !== undefined && config.forge?.github === undefined) {
      const message = 'A ledger in the repository needs forge.github. A local forge keeps it in its wiki';
      context.addIssue({ code: 'custom', path: ['ledger', 'file'], message });
    }
    if (config.ledger.branch !== undefined && config.ledger.file === undefined) {
      const message = 'Expected ledger.file too, since this is the branch that holds it';
      context.addIssue({ code: 'custom', path: ['ledger', 'branch'], message });
    }
    if (!targets.some(({ subject }) => subject)) {
      context.addIssue({
        code: 'custom',
        path: ['targets'],
        message: 'Expected a target with "subject: true": only those are debugged',
      });
    }
    for (const [index, each] of targets.entries()) {
      if (!each.subject || each.library === undefined || each.library === library.package) continue;
      context.addIssue({
        code: 'custom',
        path: ['targets', index, 'library'],
        message: `A subject must build with ${library.package}`,
      });
    }
  });

/** What `vibegate.config.ts` exports by default, or `vibegate.config.json` holds. */
export type Config = z.input<typeof configSchema>;
export type ParsedConfig = z.output<typeof configSchema>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

function uniqueBy<Key extends string>(
  key: Key,
): (items: Record<Key, string>[], context: z.RefinementCtx) => void {
  return (items, context) => {
    // These name files and folders, and some file systems ignore case.
    const values = items.map((item) => item[key].toLowerCase());
    for (const [index, value] of values.entries()) {
      if (values.indexOf(value) === index) continue;
      context.addIssue({ code: 'custom', path: [index, key], message: `"${value}" is used twice` });
    }
  };
}
