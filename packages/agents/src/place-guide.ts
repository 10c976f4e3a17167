import { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isWithin } from '@vibegate/runs/internal';
import { textOf } from './changes.ts';
import { walkFolder } from './walk-folder.ts';

/** What any of the agents loads by itself, at any depth. */
const INSTRUCTIONS = [
  '.agents',
  '.claude',
  '.codex',
  '.cursor',
  '.cursorrules',
  '.gemini',
  '.mcp.json',
  '.opencode',
  'AGENTS.md',
  'AGENTS.override.md',
  'CLAUDE.local.md',
  'CLAUDE.md',
  'CONTEXT.md',
  'GEMINI.md',
  'opencode.json',
  'opencode.jsonc',
];

/** No driver loads these, but a library may write its guide to them too. */
const OF_OTHER_AGENTS = ['.clinerules', '.windsurfrules', 'copilot-instructions.md'];

/** Whether some agent loads a file or folder of this name by itself. */
export function isAgentInstructions(name: string): boolean {
  return INSTRUCTIONS.includes(name) || OF_OTHER_AGENTS.includes(name);
}

/** Leaves the guide in the workspace once, at `guideFile`, and no other instructions. A missing guide leaves none. */
export function placeGuide(workspace: string, guide: string, guideFile: string): void {
  const root = realpathSync(workspace);
  const source = join(root, guide);
  const text = isFile(source) ? readFileSync(source) : null;
  // A guide that is a link has two names, and either may lie outside the workspace, where nothing is removed.
  const originals =
    text === null ? [] : [realpathSync(source), join(realpathSync(dirname(source)), basename(source))];
  // By the name that an agent asks for, so that a page called `Context.md` goes only where the system ignores case.
  const instructions = [...walkFolder(root)].flatMap(({ path, entry }) =>
    INSTRUCTIONS.filter((name) => name.toLowerCase() === entry.name.toLowerCase()).map((name) =>
      join(dirname(path), name),
    ),
  );
  for (const path of [...originals, ...instructions].filter((each) => isWithin(each, root))) {
    rmSync(path, { recursive: true, force: true });
  }
  if (text === null) return;

  let destination = root;
  for (const part of guideFile.split('/')) {
    mkdirSync(destination, { recursive: true });
    destination = join(destination, part);
    if (lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(destination);
  }
  // An agent's program reads its instructions as UTF-8.
  writeFileSync(destination, textOf(text));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
