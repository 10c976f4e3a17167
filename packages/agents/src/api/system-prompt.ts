import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readWorkspaceFile, ToolError } from './workspace-files.ts';

export const GUIDE_FILE = 'AGENTS.md';

const ROLE = `You are a coding agent, working alone in a project folder. Do the user's task with the tools. Paths are relative
to that folder. Nobody can answer questions. When you have finished, reply with a short summary and call no tool.`;

export const ROLE_WITHOUT_TOOLS =
  'You have no tools, and nobody can answer questions. Give your whole answer in one reply.';

/** Throws a `ToolError` if there is a guide that cannot be read, since a trial without it would measure something else. */
export function systemPrompt(root: string): string {
  if (!existsSync(join(root, GUIDE_FILE))) return ROLE;
  try {
    const guide = readWorkspaceFile(root, GUIDE_FILE);
    return `${ROLE}\n\nHere is the project's guide, ${GUIDE_FILE}. You need not read the file.\n\n${guide}`;
  } catch (error) {
    throw new ToolError(`its guide could not be read: ${(error as Error).message}`, { cause: error });
  }
}
