import { join } from 'node:path';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { checkAgent, tryAgent } from './check-agent.ts';
import { checkConfig } from './check-config.ts';
import { checkForge } from './check-forge.ts';
import { checkLibrary } from './check-library.ts';
import { checkBrowser, checkGit, checkSandbox } from './check-machine.ts';
import { checkOtherWork } from './check-other-work.ts';
import { checkRepository } from './check-repository.ts';
import { named, notChecked, type Check, type Log, type Status } from './check.ts';
import type { Setup } from './setup.ts';

export interface Checkup {
  readonly checks: readonly Check[];
  readonly counts: Readonly<Record<Status, number>>;
}

const NEEDS_CONFIG = ['repository', 'build', 'tests', 'compiler', 'docs', 'allowed-paths', 'forge'];

/** Checks all that it can of a set-up. It starts no agent, and changes nothing outside its own temporary folders. */
export async function runChecks(setup: Setup, { log }: { readonly log: Log }): Promise<Checkup> {
  const { night } = setup;
  const git = await checkGit(setup);
  const { mode, ...sandbox } = await checkSandbox(setup);
  const browser = await checkBrowser(setup, log);
  const opened = await tryAgent(setup, log);
  const agent = opened && 'agent' in opened ? opened.agent : undefined;

  using scratch = createTemporaryFolder();
  const hasGit = git.version !== undefined;
  const repository =
    night && (await checkRepository(night.settings, { folder: join(scratch.path, 'main'), hasGit, log }));
  const library =
    night &&
    (await checkLibrary(
      {
        ...night.settings,
        sandbox: { ...night.settings.sandbox, mode },
        preview: browser.status === 'ok' ? night.settings.preview : undefined,
      },
      {
        clone: repository?.clone,
        obstacle: mode === 'required' && sandbox.status === 'failed' ? 'It needs the sandbox.' : undefined,
        isRendered: night.settings.preview !== undefined,
        agentProgram: agent?.found?.fromWorkspace?.path,
        log,
      },
    ));

  const checks = [
    named('git', { status: git.status, message: git.message }),
    named('sandbox', sandbox),
    named('browser', browser),
    ...(await checkConfig(setup, agent)),
    ...checkAgent(setup, opened, library?.agentProgramIn),
    ...(repository?.checks ?? []),
    ...(library?.checks ?? []),
    ...(await checkOtherWork(setup, { hasGit, log })),
    ...(await checkForge(setup, { agent, checkout: repository?.clone?.checkout, hasGit, log })),
    ...('problem' in setup.config
      ? NEEDS_CONFIG.map((name) => named(name, notChecked('It needs a valid config.')))
      : []),
  ];
  const total = (status: Status): number => checks.filter((check) => check.status === status).length;
  return {
    checks,
    counts: {
      ok: total('ok'),
      warning: total('warning'),
      failed: total('failed'),
      'not-checked': total('not-checked'),
    },
  };
}
