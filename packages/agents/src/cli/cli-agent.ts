import type { Agent } from '../agent.ts';
import type { Driver } from './driver.ts';
import { findProgram } from '../find-program.ts';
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
  const program = findProgram(driver.program, env['PATH'] ?? '');
  if (program === undefined) {
    throw new Error(
      `The ${driver.id} driver needs "${driver.program}", which is not on PATH. Install it ${driver.install}.`,
    );
  }
  const access = readAccess(driver, { ...options, env });
  const version = await readVersion(driver, program.path);
  const name = model === undefined ? driver.id : `${driver.id} ${model}`;
  const onFailedRequest = (message: string): void => log?.(`A request by ${name} failed: ${message}`);

  return {
    name,
    isReplay: false,
    fingerprint: version,
    guideFile: driver.guideFile,
    reportsCost: driver.reportsCost,
    secrets: access.secrets,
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
