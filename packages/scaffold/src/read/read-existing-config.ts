import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { z } from 'zod';
import { CONFIG_FILES, WORK_FOLDER } from '../locations.ts';

/** What a config that is there already says. */
export interface ExistingConfig {
  readonly file: string;
  /** Undefined in a config that has no night's keys. */
  readonly package: string | undefined;
  readonly agent: string | undefined;
  /** The starters and the prompt file that it names. */
  readonly paths: readonly string[];
  readonly workFolder: string;
  readonly hasGitHub: boolean;
}

const text = z.string().optional().catch(undefined);
// Whether it is valid is for the other commands to say.
const configSchema = z.object({
  library: z.object({ package: text }).optional().catch(undefined),
  targets: z.array(z.object({ project: text })).catch([]),
  prompts: text,
  agent: text,
  workFolder: text,
  forge: z.object({ github: text }).optional().catch(undefined),
});

export async function readExistingConfig(
  root: string,
  load: (file: string) => Promise<unknown>,
): Promise<ExistingConfig | undefined> {
  const file = Object.values(CONFIG_FILES).find((name) => existsSync(join(root, name)));
  if (file === undefined) return undefined;
  const stored = await load(join(root, file)).catch((error: Error) => {
    throw new Error(`${error.message}\nNothing was written. Mend it, or delete it to get a new one.`, {
      cause: error,
    });
  });
  const { library, targets, prompts, agent, workFolder, forge } =
    configSchema.safeParse(stored).data ?? configSchema.parse({});
  const tidy = (path: string): string => posix.join(path, '.');
  return {
    file,
    package: library?.package,
    agent,
    paths: [prompts, ...targets.map(({ project }) => project)].flatMap((path) => (path ? tidy(path) : [])),
    workFolder: tidy(workFolder ?? WORK_FOLDER),
    hasGitHub: forge?.github !== undefined,
  };
}
