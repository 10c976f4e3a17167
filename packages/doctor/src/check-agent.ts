import type { Agent } from '@vibegate/agents';
import { failed, failedWith, named, notChecked, ok, type Check, type Log, type Result } from './check.ts';
import type { Setup } from './setup.ts';

type Opened = { readonly agent: Agent } | { readonly error: unknown } | undefined;

/** For each target that could be set up, whether its workspace has the agent's program. */
export type ProgramPresence = ReadonlyMap<string, boolean>;

export async function tryAgent({ openAgent }: Setup, log: Log): Promise<Opened> {
  if (!openAgent) return undefined;
  log('Looking for the agent…');
  return openAgent().then(
    (agent) => ({ agent }),
    (error: unknown) => ({ error }),
  );
}

export function checkAgent(setup: Setup, opened: Opened, presence: ProgramPresence | undefined): Check[] {
  if (opened === undefined) return [named('agent', explainNoAgent(setup))];
  if ('error' in opened) return [named('agent', failedWith(opened.error))];
  const { agent } = opened;
  const { fromWorkspace, signIn } = agent.found ?? {};
  return [
    named('agent', fromWorkspace ? checkInWorkspaces(fromWorkspace, presence, setup) : checkProgram(agent)),
    ...(signIn ? [named('agent-key', checkSignIn(signIn))] : []),
  ];
}

function explainNoAgent({ config, night, loadTuning, repro }: Setup): Result {
  if ('problem' in config) return notChecked('It needs a valid config, or --agent.');
  if (!night && !loadTuning && !repro) return notChecked('Nothing in the config needs one.');
  return failed(
    'No agent is set. Add one to the config, as in "agent": "claude", or pass --agent, as in --agent handoff.',
  );
}

function checkProgram({ name, isReplay, found }: Agent): Result {
  if (isReplay) return ok(`The recordings can be read, for a ${name}. Only a night shows whether they fit.`);
  if (/^handoff\b/.test(name)) {
    return ok(`${name}: you give each task to an agent yourself, outside the sandbox.`);
  }
  if (found?.program === undefined) return ok(`${name} needs no program.`);
  if (found.program === null) {
    return notChecked('Only a shell can tell what this command line starts, and it was not run.');
  }
  return ok(
    found.version
      ? `${name}: version ${found.version}, at ${found.program}.`
      : `Found ${found.program}. It was not run.`,
  );
}

function checkInWorkspaces(
  { path, problem }: { readonly path: string; readonly problem: string },
  presence: ProgramPresence = new Map(),
  { night }: Setup,
): Result {
  const lacking = [...presence].filter(([, isPresent]) => !isPresent).map(([target]) => target);
  if (lacking.length > 0) {
    return failed(
      `The agent's program was not found: ${problem}, and the starter of ${lacking.join(', ')} has no ${path}. Install it, or correct the command.`,
    );
  }
  return presence.size === night?.settings.targets.length
    ? ok(`Every starter has ${path}. It was not run.`)
    : notChecked(`${problem}, and it needs every target set up to tell whether each has ${path}.`);
}

function checkSignIn(variables: readonly string[]): Result {
  if (variables.length === 0) {
    return notChecked('It is given no key, and only a model call would show whether it needs one.');
  }
  return ok(
    `${variables.join(' and ')} ${variables.length === 1 ? 'is' : 'are'} set. No model was called, so the value is untried.`,
  );
}
