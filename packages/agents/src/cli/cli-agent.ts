import type { Agent } from '../agent.ts';
import type { Driver } from './driver.ts';
import { findProgram, type Program } from '../find-program.ts';
import { readAccess, type AccessOptions } from './read-access.ts';
import { readVersion } from './read-version.ts';
import { runProgram } from './run-program.ts';

export interface CliOptions extends Partial<AccessOptions> {
  readonly log?: (line: string) => void;
  /** How long a program may linger after its last event. */
  readonly graceMs?: number;
}

/** An agent program, checked and ready. An empty model leaves the choice to the program. */
export async function cliAgent(driver: Driver, modelArgument: string, options: CliOptions): Promise<Agent> {
  const { env = process.env, graceMs = 30_000, log } = options;
  const model = modelArgument === '' ? undefined : modelArgument;
  if (model !== undefined && /^-|\s|:\/\//.test(model)) {
    throw new Error(`Expected only a model's name after "${driver.id}:", with no flags, spaces or URL.`);
  }
  const [installed, signedIn] = await Promise.allSettled([
    findInstalled(driver, env['PATH'] ?? ''),
    Promise.resolve().then(() => readAccess(driver, { ...options, env })),
  ]);
  if (installed.status === 'rejected' || signedIn.status === 'rejected') {
    // Both are told at once, so that mending one does not merely uncover the other.
    const problems = [installed, signedIn].flatMap((each) =>
      each.status === 'rejected' ? (each.reason as Error) : [],
    );
    throw new AggregateError(problems, problems.map(({ message }) => message).join('\n'));
  }
  const { program, version } = installed.value;
  const access = signedIn.value;
  const name = model === undefined ? driver.id : `${driver.id} ${model}`;
  const onFailedRequest = (message: string): void => log?.(`A request by ${name} failed: ${message}`);

  return {
    name,
    isReplay: false,
    fingerprint: version,
    guideFile: driver.guideFile,
    reportsCost: driver.reportsCost,
    secrets: access.secrets,
    found: {
      program: program.path,
      version,
      signIn: [...driver.keyVariables, ...(driver.keylessVariables ?? [])].filter((each) =>
        access.env[each]?.trim(),
      ),
    },
    async run(request) {
      const result = await runProgram({ driver, program, access, model, graceMs, onFailedRequest }, request);
      return {
        ...result,
        model: result.model ?? model ?? null,
        version,
        isSandboxed: request.run.isSandboxed,
      };
    },
  };
}

async function findInstalled(driver: Driver, path: string): Promise<{ program: Program; version: string }> {
  const program = findProgram(driver.program, path);
  if (program === undefined) {
    throw new Error(
      `The ${driver.id} driver needs "${driver.program}", which is not on PATH. Install it ${driver.install}.`,
    );
  }
  return { program, version: await readVersion(driver, program.path) };
}
