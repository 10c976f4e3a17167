import { quoteForShell } from '@vibegate/runs/internal';

/** Quoted only where it must be, since people read these commands. */
export function word(text: string): string {
  return /^[\w@./][\w@./:+-]*$/.test(text) ? text : quoteForShell(text);
}

export function inFolder(folder: string, command: string): string {
  return folder === '.' ? command : `(cd ${word(folder)} && ${command})`;
}

export function allOf(...commands: readonly (string | false | undefined)[]): string | undefined {
  return commands.filter(Boolean).join(' && ') || undefined;
}
