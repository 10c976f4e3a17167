import { listHandoffs } from '@vibegate/agents';
import type { Output } from '../cli/output.ts';

export async function handoffCommand(runsFolder: string, output: Output): Promise<void> {
  const tasks = await listHandoffs(runsFolder);
  const lines = tasks.map(({ taskFile }) => `  ${taskFile}`);
  const waiting = ['Give each of these to a new agent with no other context:', ...lines].join('\n');
  output.result({ tasks }, tasks.length === 0 ? 'No task is waiting for an agent.' : waiting);
}
