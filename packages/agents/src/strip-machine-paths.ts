import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Run } from '@vibegate/runs';

export function stripMachinePaths(text: string, run: Run): string {
  const otherScratchFolders = `${escapeRegExp(join(dirname(run.scratch), 'vibegate-'))}\\w+`;
  const named = Object.entries({
    '<workspace>': run.workspace,
    '<task>': run.scratch,
    '<runs>': dirname(run.folder),
    '<node>': dirname(process.execPath),
    '<cwd>': process.cwd(),
    '<home>': homedir(),
  })
    .filter(([, path]) => path !== dirname(path))
    .toSorted(([, left], [, right]) => right.length - left.length)
    .map(([placeholder, path]) => [placeholder, escapeRegExp(path)] as const);

  // Only whole paths count: `/root` is in neither `./root` nor `/roots`.
  return [...named, ['<temp>', otherScratchFolders] as const].reduce(
    (result, [placeholder, pattern]) =>
      result.replaceAll(new RegExp(`(?<![\\w.>-])${pattern}(?![\\w-])`, 'g'), placeholder),
    text,
  );
}

function escapeRegExp(text: string): string {
  return text.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
