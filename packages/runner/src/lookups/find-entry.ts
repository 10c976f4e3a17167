import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

/** The file that every spelling of a docs command goes through. */
export type Entry =
  | { readonly kind: 'javascript'; readonly file: string }
  | { readonly kind: 'program'; readonly file: string; readonly shell?: string };

const WORD = /'([^']*)'|"([^"$`\\]*)"|([\p{L}\p{N}_./@+:,=-]+)/u;
const PLAIN_WORDS = new RegExp(`^\\s*(?:(?:${WORD.source})(?:\\s+|$))+$`, 'u');
const PACKAGE_RUNNER =
  /^\s*(npx|bunx|npm\s+exec|pnpm(\s+exec)?|yarn)(\s+(--|-y|--yes|--no|--no-install|--offline))*\s+/;
/** These start other things than the docs too, and those calls are not look-ups. */
const INTERPRETERS = new Set([
  'bun',
  'deno',
  'jiti',
  'node',
  'npm',
  'pnpm',
  'ts-node',
  'tsx',
  'vite-node',
  'yarn',
]);

/** Null unless the command is a plain call of a file that is the project's own, and so may be replaced. */
export function findEntry(project: string, command: string): Entry | null {
  const call = command.replace(PACKAGE_RUNNER, '');
  if (!PLAIN_WORDS.test(call)) return null;
  const [first = '', ...rest] = [...call.matchAll(new RegExp(WORD, 'gu'))].map(
    ([, single, double, bare]) => single ?? double ?? bare ?? '',
  );

  if (first === 'node') {
    // A flag with no `=` may take the next word for its value.
    const script = rest.find((word) => !/^--(no-|experimental-(?!loader)|enable-|[\w-]+=)/.test(word));
    const file = findOwnFile(project, script ?? '');
    return file !== null && isJavaScript(file) ? { kind: 'javascript', file } : null;
  }
  if (['sh', 'bash', 'zsh'].includes(first)) {
    const file = findOwnFile(project, rest[0] ?? '');
    return file === null ? null : { kind: 'program', file, shell: first };
  }
  if (INTERPRETERS.has(basename(first))) return null;
  const file = findOwnFile(project, first.includes('/') ? first : join('node_modules', '.bin', first));
  return file === null ? null : { kind: isJavaScript(file) ? 'javascript' : 'program', file };
}

/** Most of `node_modules` is links to the user's own packages, and a link is never written through. */
function findOwnFile(project: string, path: string): string | null {
  try {
    const named = resolve(project, path);
    const file = join(realpathSync(dirname(named)), basename(named));
    return file.startsWith(project + sep) && lstatSync(file).isFile() ? file : null;
  } catch {
    return null;
  }
}

function isJavaScript(file: string): boolean {
  if (/\.[cm]?[jt]s$/.test(file)) return file.endsWith('js');
  return /^#!.*\bnode\b/.test(readFileSync(file, 'latin1'));
}
