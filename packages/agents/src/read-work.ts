import { lstatSync } from 'node:fs';
import { readTree, TreeTooLargeError, type Tree } from '@vibegate/runs/internal';
import type { AgentResult } from './agent.ts';
import { textOf, writtenFiles } from './changes.ts';
import { redactSecrets } from './secrets.ts';

const MAX_FILE_BYTES = 5_000_000;
const MAX_ADDED_BYTES = 50_000_000;
const CODE_FILE = /\.([cm]?[jt]sx?|css)$/;

/** The workspace as an agent left it. Where it cannot be read, the result says why and nothing counts as changed. */
export async function readWork(
  workspace: string,
  before: Tree,
  ended: AgentResult,
  secrets: readonly string[] | undefined,
): Promise<{ result: AgentResult; after: Tree }> {
  if (!isFolder(workspace)) return { result: checkWorkspace(workspace, ended), after: before };
  // What the project came with is not held against the agent.
  const sizes = [...before.values()].map(({ length }) => length);
  const maxFileBytes = sizes.reduce((most, size) => Math.max(most, size), MAX_FILE_BYTES);
  const maxTotalBytes = sizes.reduce((total, size) => total + size, MAX_ADDED_BYTES);
  try {
    const after = await readTree(workspace, { maxFileBytes, maxTotalBytes });
    return { result: checkCode(writtenFiles(before, after), secrets, ended), after };
  } catch (error) {
    if (!(error instanceof TreeTooLargeError)) throw error;
    const reason = `it wrote too much to be read: ${error.message.replace(/\.$/, '')}`;
    return { result: { ...ended, outcome: 'limited', reason }, after: before };
  }
}

/** A link in the workspace's place would have us read, and perhaps publish, what the agent itself could not reach. */
export function checkWorkspace(workspace: string, result: AgentResult): AgentResult {
  if (isFolder(workspace)) return result;
  return { ...result, outcome: 'errored', reason: 'it removed or replaced its workspace' };
}

/** Redacted code is not what the agent wrote, so its errors would be ours. */
function checkCode(
  files: readonly [path: string, content: Buffer][],
  secrets: readonly string[] | undefined,
  result: AgentResult,
): AgentResult {
  const holdsSecret = (text: string): boolean => redactSecrets(text, secrets) !== text;
  const spoiled = files.find(([path, content]) => CODE_FILE.test(path) && holdsSecret(textOf(content)));
  if (result.outcome !== 'completed' || spoiled === undefined) return result;
  const reason = `${spoiled[0]} holds its key or a value from passEnv, and cannot be graded with that removed (a dummy key should not be a word)`;
  return { ...result, outcome: 'errored', reason };
}

function isFolder(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
