import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Agent } from '@vibegate/agents';
import { assertCapCanHold, planNight } from '@vibegate/runner/internal';
import { attempt, failed, named, notChecked, ok, warning, type Check, type Result } from './check.ts';
import type { NightSetup, Setup } from './setup.ts';
import { count } from './wording.ts';

export async function checkConfig(setup: Setup, agent: Agent | undefined): Promise<Check[]> {
  const { config, night, loadTuning, repro, hasRegress } = setup;
  if ('problem' in config) return [named('config', failed(config.problem))];
  const result =
    night || loadTuning || repro || hasRegress
      ? ok(`${config.file} is valid.`)
      : warning(`${config.file} sets up no work. Give it a night's keys, or "tune", "repro" or "regress".`);
  return [
    named('config', result),
    ...(night
      ? [named('prompts', checkPrompts(night)), named('plan', await attempt(() => checkPlan(night, agent)))]
      : []),
    ...(night || loadTuning || repro ? [named('work-folder', checkWorkFolder(config.workFolder))] : []),
  ];
}

function checkPrompts({ settings, promptsProblem, promptWarnings = [] }: NightSetup): Result {
  if (promptsProblem !== undefined) {
    return failed(`${promptsProblem}\nCorrect the config's "prompts", or the file that it names.`);
  }
  if (promptWarnings.length > 0) return warning(promptWarnings.join('\n'));
  return ok(`Read ${count(settings.prompts.length, 'prompt')}.`);
}

function checkPlan({ settings, date, promptsProblem }: NightSetup, agent: Agent | undefined): Result {
  if (agent) assertCapCanHold(settings.caps ?? {}, agent);
  if (promptsProblem !== undefined) return notChecked('It needs the prompts.');
  const { total, caps } = planNight(settings, date);
  if (!agent && caps.cost !== undefined) {
    return notChecked('It needs the agent, to tell whether the cap on money can hold.');
  }
  return ok(`${count(total, 'trial')} a night, before the gate's.`);
}

function checkWorkFolder(folder: string): Result {
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) {
    return failed(`${nearest} is a file. Set workFolder to a folder.`);
  }
  try {
    accessSync(nearest, constants.W_OK | constants.X_OK);
    return ok(`${folder} can be written.`);
  } catch {
    return failed(
      `${nearest} cannot be written. Change its permissions, or set workFolder to another folder.`,
    );
  }
}
