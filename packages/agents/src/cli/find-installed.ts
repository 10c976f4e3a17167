import { findOnPath } from '../find-program.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';

/** The drivers whose programs are on this `PATH`. It starts none of them, and looks for no key. */
export function findInstalledDrivers(searchPath: string): string[] {
  return [claude, codex, gemini, cursor, opencode('provider/model')]
    .filter(({ program }) => findOnPath(program, searchPath) !== undefined)
    .map(({ id }) => id);
}
