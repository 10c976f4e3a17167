import { DIMENSIONS } from '@vibegate/results';
import type { TargetSettings } from '@vibegate/runner';
import { z } from 'zod';
import {
  count,
  gateSchema,
  innerPath,
  promptSource,
  sharedKeys,
  slug,
  text,
  entryPath,
  uniqueBy,
} from './config-parts.ts';
import { POLICY_NAMES } from '../gate/policy-flags.ts';
import { PERSONAS } from '../night/flags.ts';
import { tuneSchema } from '../tune/config.ts';

const docsGlob = text
  .transform((glob) => glob.replace(/^(!?)(\.\/)+/, '$1'))
  .refine(
    (glob) => !/^!?\/|(^!?|\/)\.\.(\/|$)/.test(glob),
    "Expected a glob from the repository's root that stays inside it, such as docs/**/*.md",
  );

// One object gives better messages than a union of two does.
const docs = z
  .strictObject({
    command: text.optional(),
    lookup: text.includes('{name}', 'Expected {name} where the name of the export goes').optional(),
    files: z
      .array(docsGlob)
      .refine(
        (globs) => globs.some((glob) => !glob.startsWith('!')),
        'Expected at least one glob that does not start with "!"',
      )
      .optional(),
  })
  .transform(({ command, lookup, files }, context): NonNullable<TargetSettings['docs']> => {
    if (command !== undefined && files === undefined) return { command, lookup: lookup ?? '{name}' };
    if (files !== undefined && (command ?? lookup) === undefined) return { files };
    context.addIssue({
      code: 'custom',
      message: 'Expected either "files" alone, or "command" with an optional "lookup"',
    });
    return z.NEVER;
  });

const target = z.strictObject({
  name: slug,
  subject: z.boolean().default(false),
  project: innerPath,
  library: text.nullable().optional(),
  nodeModules: text.optional(),
  setup: text.optional(),
  previewSetup: text.optional(),
  guide: innerPath.default('README.md'),
  entry: entryPath.default('src/page.tsx'),
  docs: docs.optional(),
});

const preview = z.preprocess(
  (value: boolean | { browser?: string; timeoutSeconds?: number }) =>
    typeof value === 'boolean' ? (value ? {} : undefined) : value,
  z
    .strictObject(
      { browser: text.optional(), timeoutSeconds: z.number().min(1).max(600).optional() },
      { error: ({ code }) => (code === 'invalid_type' ? 'Expected true, false or an object' : undefined) },
    )
    .optional(),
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
    targets: z.array(target).min(1, 'Expected at least one target').max(100).superRefine(uniqueBy('name')),
    prompts: promptSource,
    author: z.strictObject({ name: text, email: text }),
    persona: z.enum(PERSONAS).default('naive'),
    sample: count.optional(),
    seed: z.union([text, z.number().transform(String)]).optional(),
    minCoverage: z.number().min(0).max(1, 'Expected a share from 0 to 1, such as 0.8').default(0.8),
    fairness: z.enum(['strict', 'standard', 'lenient']).default('standard'),
    repetitions: count.max(1000).default(1),
    allowedPaths: z.array(text).min(1).optional(),
    gate: gateSchema(POLICY_NAMES, 'classic').optional(),
    preview: preview.optional(),
    ...sharedKeys,
    tune: tuneSchema.optional(),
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
