import type { RootChecks } from '../read/find-root-checks.ts';

type Value = string | boolean | undefined | readonly Value[] | { readonly [key: string]: Value };

interface Style {
  readonly isJson: boolean;
  readonly linter: RootChecks['linter'];
  /** Shown as a comment, for the user to switch on. */
  readonly later:
    | { readonly comment: string; readonly settings: Readonly<Record<string, Value>> }
    | undefined;
}

const WIDTH = 80;
// The file cannot know the library's style rules, and a failing lint would fail its tests. XO forbids a blanket comment too.
const LINT_COMMENTS = {
  eslint: ['/* eslint-disable */'],
  xo: ['/* eslint-disable unicorn/no-abusive-eslint-disable */', '/* eslint-disable */'],
};

/** Keys whose value is undefined are left out. */
export function writeConfig(
  config: Readonly<Record<string, Value>>,
  { isJson, linter, later }: Style,
): string {
  // Other tools read a JSON file too, and they allow no comments.
  if (isJson) return `${JSON.stringify(config, null, 2)}\n`;
  const comments = later
    ? [later.comment, ...writeEntries(later.settings, '')].map((line) => `  // ${line}`)
    : [];
  return [
    ...(linter ? LINT_COMMENTS[linter] : []),
    "import type { Config } from 'vibegate';",
    '',
    'export default {',
    ...writeEntries(config, '  '),
    ...comments,
    '} satisfies Config;',
    '',
  ].join('\n');
}

function writeEntries(value: object, indent: string): string[] {
  return listEntries(value).flatMap(([label, inner]) => {
    const line = `${indent}${label}${writeInline(inner)},`;
    if (typeof inner !== 'object' || line.length <= WIDTH) return line;
    const [open, close] = Array.isArray(inner) ? '[]' : '{}';
    return [`${indent}${label}${open}`, ...writeEntries(inner, `${indent}  `), `${indent}${close},`];
  });
}

function writeInline(value: Value): string {
  if (typeof value === 'string' && !value.includes("'")) return `'${JSON.stringify(value).slice(1, -1)}'`;
  if (typeof value !== 'object') return JSON.stringify(value);
  const inner = listEntries(value).map(([label, each]) => label + writeInline(each));
  return Array.isArray(value) ? `[${inner.join(', ')}]` : `{ ${inner.join(', ')} }`;
}

function listEntries(value: object): [label: string, value: Value][] {
  return Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(([key, inner]) => [Array.isArray(value) ? '' : `${key}: `, inner as Value]);
}
