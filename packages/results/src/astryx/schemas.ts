import { z } from 'zod';

// None of these files has a version, and later ones add keys, so each schema asks only for what is used.

const score = z.number().min(0).max(100);

export const nightlyConfig = z.object({
  createdAt: z.string().optional(),
  promptIds: z.array(z.string()).default([]),
  iterations: z.record(z.string(), z.string()),
});

const promptFields = {
  category: z.string().default(''),
  prompt: z.string(),
  expectedComponents: z.array(z.string()).optional(),
};

export const manifest = z.object({
  createdAt: z.string().optional(),
  config: z.object({ target: z.string().optional(), cliRetrieval: z.boolean().optional() }).optional(),
  prompts: z.array(z.object({ id: z.string(), ...promptFields })),
});

export const task = z.object({
  createdAt: z.string().optional(),
  target: z.string().optional(),
  ...promptFields,
});

export const buildErrors = z.record(
  z.string(),
  z.object({
    target: z.string().optional(),
    errors: z.array(
      z.object({ line: z.number().nullable().default(null), message: z.string(), code: z.string() }),
    ),
    buildSuccess: z.boolean().optional(),
  }),
);

export const universal = z.object({
  overall: score,
  averages: z.record(z.string(), score.nullable()).default({}),
});

export const resultNote = z.object({ docsRead: z.array(z.unknown()).optional() });
