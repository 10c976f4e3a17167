import { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isInside } from './is-inside.ts';
import { walkFolder } from './walk-folder.ts';

/** What any of the agents loads by itself, at any depth. In lower case, since some file systems ignore case. */
const INSTRUCTIONS = new Set([
  '.agents',
  '.claude',
  '.codex',
  '.cursor',
  '.cursorrules',
  '.gemini',
  '.mcp.json',
  '.opencode',
  'agents.md',
  'agents.override.md',
  'claude.local.md',
  'claude.md',
  'context.md',
  'gemini.md',
  'opencode.json',
  'opencode.jsonc',
]);

/** Leaves the guide in the workspace once, at `guideFile`, and no other instructions. A missing guide leaves none. */
export function placeGuide(workspace: string, guide: string, guideFile: string): void {
  const root = realpathSync(workspace);
  const source = join(root, guide);
  const text = isFile(source) ? readFileSync(source) : null;
  // A guide that is a link has two names, and either may lie outside the workspace, where nothing is removed.
  const originals =
    text === null ? [] : [realpathSync(source), join(realpathSync(dirname(source)), basename(source))];
  const instructions = [...walkFolder(root)]
    .filter(({ entry }) => INSTRUCTIONS.has(entry.name.toLowerCase()))
    .map(({ path }) => path);
  for (const path of [...originals, ...instructions].filter((each) => isInside(root, each))) {
    rmSync(path, { recursive: true, force: true });
  }
  if (text === null) return;

  let destination = root;
  for (const part of guideFile.split('/')) {
    mkdirSync(destination, { recursive: true });
    destination = join(destination, part);
    if (lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(destination);
  }
  writeFileSync(destination, text);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
