import type { Command } from 'commander';

export function addRegressCommands(_program: Command): void {}
