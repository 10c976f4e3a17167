import { z } from 'zod';

export const TASK_FILE = 'task.json';

/**
 * A task's folder holds this file and up to three folders, each laid over the one before: `base`, then `project/` for the
 * failing start, then `reference/` for the reference fix. `hidden/` is laid over a repair to test its behaviour.
 */
export const taskFile = z.strictObject({
  version: z.literal(1),
  signal: z.enum(['typecheck', 'test']),
  /** L1: the failure's file is enough. L2: it takes two files. L3: more. */
  locality: z.enum(['L1', 'L2', 'L3']),
  /** O1: the failure names its cause. O2: it points near it. O3: it points elsewhere. */
  obviousness: z.enum(['O1', 'O2', 'O3']),
  /** What is wrong, for people. No agent sees it. */
  summary: z.string(),
  /** A project that several tasks share, from the task's folder. */
  base: z.string().optional(),
  /** A folder of installed packages to link in, from the task's folder. */
  nodeModules: z.string().optional(),
  tsconfig: z.string().default('tsconfig.json'),
  /** The command that fails in a `test` task. It runs at the project's root, with `tsx` on the PATH. */
  test: z.string().optional(),
  /** Runs in the same way, after `hidden/` is laid over the repair. */
  hiddenTest: z.string().optional(),
});

/** Text by path, from the project's root and with forward slashes. */
export type Files = Readonly<Record<string, string>>;
