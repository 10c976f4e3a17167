import { Option, type Command } from 'commander';
import type { LoadedConfig } from '../config/load-config.ts';

/** Every command takes `--json`, and its help ends with an example: the arguments after its own name. */
export function addCommand(parent: Command, name: string, description: string, example: string): Command {
  const command = parent.command(name);
  return command
    .description(description)
    .option('--json', 'print the result as one JSON value')
    .addHelpText('after', `\nExample:\n  ${fullName(command)} ${example}`);
}

export function addAgentFlags(command: Command): Command {
  return command
    .option(
      '--agent <driver>',
      'claude, codex, gemini or cursor[:MODEL], opencode or api:PROVIDER/MODEL, command:COMMAND, handoff[:NAME] or replay:FOLDER',
    )
    .option('--record <folder>', 'save what every agent does, for the replay driver');
}

export function configOption(): Option {
  return new Option('--config <file>', 'the config (default: vibegate.config.ts or .json in this folder)');
}

export async function readConfig({ config }: { readonly config?: string }): Promise<LoadedConfig> {
  const { loadConfig } = await import('../config/load-config.ts');
  return loadConfig(config);
}

export async function readRunsFolder({ config }: { readonly config?: string }): Promise<string> {
  const { findRunsFolder } = await import('../config/find-runs-folder.ts');
  return findRunsFolder(config);
}

/** For a flag that takes values separated by commas, and may be repeated. */
export function parseList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())];
}

export function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}
