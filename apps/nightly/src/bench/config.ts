import { existsSync, statSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { STRATEGIES, type Strategy } from '@vibegate/typecheck-bench';
import { z } from 'zod';
import { check, count, text } from '../config/config-parts.ts';
import { configSchema } from '../config/config-schema.ts';
import { readDataFile } from '../config/read-data-file.ts';

const { agent, passEnv, baseUrl, caps, sandbox, repetitions, concurrency, timeoutMinutes } =
  configSchema.shape;

const agentKeys = Object.fromEntries(STRATEGIES.map((name) => [name, text])) as Record<Strategy, typeof text>;

const benchConfig = z.strictObject({
  tasks: z.array(text).min(1, 'Expected at least one folder').optional(),
  signal: z.enum(['typecheck', 'test']).optional(),
  strategies: z
    .array(z.enum(STRATEGIES))
    .min(1, 'Expected at least one strategy')
    .default([...STRATEGIES]),
  agent,
  agents: z.strictObject(agentKeys).partial().default({}),
  passEnv,
  baseUrl,
  repetitions,
  steps: count.default(3),
  callsPerStep: count.default(20),
  prefer: z.array(text.regex(/^TS\d+$/, 'Expected a code such as "TS2322"')).optional(),
  context: z
    .strictObject({ adaptiveFiles: count, adaptiveTokens: count, symbolTokens: count })
    .partial()
    .optional(),
  concurrency,
  timeoutMinutes,
  testTimeoutSeconds: z.number().positive().default(120),
  caps,
  sandbox,
  workFolder: text.optional(),
});

export interface BenchConfig extends z.output<typeof benchConfig> {
  readonly name: string;
  /** The config's file, or the folder of tasks that stands for one. */
  readonly source: string | undefined;
  /** Where its relative paths start. */
  readonly folder: string;
}

export async function loadBenchConfig(path: string | undefined): Promise<BenchConfig> {
  const folder = process.cwd();
  if (path === undefined) return { ...benchConfig.parse({}), name: 'bundled', source: undefined, folder };
  const source = resolve(path);
  if (existsSync(source) && statSync(source).isDirectory()) {
    return { ...benchConfig.parse({}), tasks: [source], name: basename(source), source, folder };
  }
  const input = await readDataFile(source);
  if (basename(source) === 'task.json' && !benchConfig.safeParse(input).success) {
    throw new Error(`Expected a bench config, but ${source} is a task's file. Pass its folder.`);
  }
  const data = check(benchConfig, input, `${source} is not a valid bench config`);
  return { ...data, name: basename(source, extname(source)), source, folder: dirname(source) };
}
