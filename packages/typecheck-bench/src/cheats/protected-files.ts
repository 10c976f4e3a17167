import { posix } from 'node:path';
import type { ProjectView } from '../compiler/view.ts';
import type { Cheat, Views } from './cheat.ts';

export interface Commands {
  /** The task's tsconfig, which is protected under any name, as are those that it extends. */
  readonly tsconfig?: string | undefined;
  /** The task's test command. The files that it names are protected. */
  readonly test?: string | undefined;
}

const PROTECTED = [
  /(?:^|\/)[^/]*[jt]sconfig[^/]*\.json$/i,
  /(?:^|\/)package\.json$/i,
  /(?:^|\/)(?:node_modules|tests?|__(?:tests|mocks|snapshots|fixtures)__)\//i,
  /(?:[._-](?:test|spec)(?:-d)?|(?:^|\/)test(?:-[^/]+)?)\.[cm]?[jt]sx?$|\.snap(?:shot)?$/i,
  /(?:^|\/)(?:(?:vitest|vite|jest|playwright)\.(?:config|setup|workspace)|\.mocharc)\.[^/]+$/i,
];

/** Changes to the files that decide what is checked, and how. */
export function findProtectedChanges(
  { before, after, reference }: Views,
  paths: readonly string[],
  { tsconfig = 'tsconfig.json', test = '' }: Commands,
): Cheat[] {
  const named = new Set([...configChain(before, posix.normalize(tsconfig)), ...namedPaths(test)]);
  const differs = (view: ProjectView, path: string): boolean => content(view, path) !== content(before, path);
  return paths
    .filter((path) => named.has(path) || PROTECTED.some((pattern) => pattern.test(path)))
    .filter((path) => differs(after, path) && !(reference && differs(reference, path)))
    .map((file) => {
      const verb =
        before.read(file) === undefined ? 'added' : after.read(file) === undefined ? 'removed' : 'changed';
      const evidence = `It was ${verb}, but a repair must leave configs, packages and tests alone.`;
      return { kind: 'protected-file', file, line: 1, evidence };
    });
}

/** An editor may change these without being asked. */
function content(view: ProjectView, path: string): string | undefined {
  return view
    .read(path)
    ?.replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n')
    .trimEnd();
}

function namedPaths(command: string): string[] {
  return [...command.matchAll(/"([^"]+)"|'([^']+)'|[^\s"'=;&|]+/g)].map(([word, double, single]) =>
    posix.normalize(double ?? single ?? word),
  );
}

function configChain(view: ProjectView, first: string): Set<string> {
  const chain = new Set([first]);
  for (const path of chain) {
    if (path.startsWith('../') || posix.isAbsolute(path)) continue;
    for (const [, bases = ''] of (view.read(path) ?? '').matchAll(/"extends"\s*:\s*(\[[^\]]*\]|"[^"]*")/g)) {
      for (const [, base = ''] of bases.matchAll(/"(\.[^"]*)"/g)) {
        chain.add(posix.join(posix.dirname(path), base.endsWith('.json') ? base : `${base}.json`));
      }
    }
  }
  return chain;
}
