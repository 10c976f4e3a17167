import { stringify } from 'yaml';
import type { Library } from '../read/read-library.ts';
import type { AgentChoice } from './choose-agent.ts';
import type { Commands } from './plan-commands.ts';
import { allOf } from './shell.ts';

const TEMPLATE_KEY = 'ANTHROPIC_API_KEY';

/** The example workflow, with this repository's install and this agent's program and key. */
export function planWorkflow(
  template: string,
  { manager }: Library,
  { install, compile, siblings }: Commands,
  agent: AgentChoice,
): string {
  // The runner's image has npm and the first Yarn.
  const managerPackage = {
    npm: undefined,
    pnpm: `pnpm${manager.version ? `@${manager.version}` : ''}`,
    yarn: undefined,
    bun: `bun${manager.version ? `@${manager.version}` : ''}`,
  }[manager.name];
  const programs = [managerPackage, agent.npmPackage].filter(Boolean);
  const command = allOf(
    programs.length > 0 && `npm install --global ${programs.join(' ')}`,
    manager.isBerry && 'corepack enable',
    install,
    // The installed packages link to these in this checkout, so their types must be there.
    siblings.length > 0 && compile,
  );
  return template
    .replace(/^#.*\n/, "# Vibegate's docs/github.md has the steps to set this up.\n")
    .replace(/^( +INSTALL: ).*\n/m, (_, label: string) => label + stringify(command, { lineWidth: 0 }))
    .replaceAll(TEMPLATE_KEY, agent.key ?? TEMPLATE_KEY);
}
