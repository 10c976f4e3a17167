import { readFileSync } from 'node:fs';

// Anchored, so that an example in a doc comment does not count.
const DECLARES_GLOBALLY =
  /(?:^|[;}]|\*\/)[ \t]*(?:(?:export\s+)?declare\s+(?:global|module)\b|export\s+as\s+namespace\b)|^[^\S\r\n]*\/\/\/\s*<reference\b/m;
const HINT = /declare\s+(?:global|module)|as\s+namespace|<reference/;
const IS_MODULE = /^(?:import|export)\b/m;

/** Whether a file on disk may change what other files see, merely by being in their program. It errs towards yes. */
export function reachesGlobally(file: string): boolean {
  if (file.endsWith('.json')) return false;
  try {
    const text = readFileSync(file, 'utf8');
    return (HINT.test(text) && DECLARES_GLOBALLY.test(text)) || !IS_MODULE.test(text);
  } catch {
    return true;
  }
}

/** The same question of an attempt, which may be laid out in any way at all. */
export function mayReachGlobally(text: string): boolean {
  return /\bdeclare\b|\bas\s+namespace\b|<reference\b/.test(text) || !/\b(?:import|export)\b/.test(text);
}
