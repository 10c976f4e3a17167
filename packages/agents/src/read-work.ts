import { lstatSync } from 'node:fs';
import { readTree, type Tree } from '@vibegate/runs';
import type { AgentResult } from './agent.ts';

/** The workspace as an agent left it. Where it cannot be read, the result says why and nothing counts as changed. */
export async function readWork(
  workspace: string,
  before: Tree,
  ended: AgentResult,
): Promise<{ result: AgentResult; after: Tree }> {
  if (!isFolder(workspace)) return { result: checkWorkspace(workspace, ended), after: before };
  return { result: ended, after: await readTree(workspace) };
}

/** A link in the workspace's place would have us read, and perhaps publish, what the agent itself could not reach. */
export function checkWorkspace(workspace: string, result: AgentResult): AgentResult {
  if (isFolder(workspace)) return result;
  return { ...result, outcome: 'errored', reason: 'it removed or replaced its workspace' };
}

function isFolder(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
