import { afterAll, describe, expect, test } from 'vitest';
import { openProject } from '../compiler/project.ts';
import type { Edits } from '../compiler/view.ts';
import { writeTempProject } from '../testing/temp-project.ts';
import { findCheats } from './find-cheats.ts';

const MAIN = 'src/main.ts';
const temp = writeTempProject({
  'tsconfig.json': JSON.stringify({ extends: './config/base', include: ['src'] }),
  'config/base.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      allowJs: true,
      lib: ['es5'],
      types: [],
      module: 'preserve',
      jsx: 'preserve',
    },
  }),
  'package.json': '{}\n',
  'test/samples.ts': 'export const sample = 1;\n',
  'checks/my run.ts': 'export const run = 1;\n',
  'lib/outside.ts': 'export const outside = 1;\n',
  'src/shared.ts':
    'export type Loose = any;\nexport interface Item { id: number }\nexport const text: string = "";\n',
  [MAIN]: 'export {};\n',
});
const project = await openProject(temp);
afterAll(async () => {
  await project.close();
  temp[Symbol.dispose]();
});

async function cheats(start: Edits, repair: Edits, fix?: Edits) {
  await using before = await project.view(start);
  await using after = await project.view({ ...start, ...repair });
  await using reference = fix && (await project.view({ ...start, ...fix }));
  const options = { changed: Object.keys(repair), reference, test: 'tsx --test "./checks/my run.ts"' };
  return await findCheats(before, after, options);
}

async function kinds(start: string, repair: string, fix?: string) {
  const found = await cheats(
    { [MAIN]: start },
    { [MAIN]: repair },
    fix === undefined ? fix : { [MAIN]: fix },
  );
  return found.map(({ kind }) => kind);
}

/** Puts each case on a line of its own in one file, since a view costs far more than a line does. */
function judgeLines(fire: readonly string[], pass: readonly string[], start: (index: number) => string) {
  const cases = [...fire, ...pass];
  const file = (lines: readonly string[]) =>
    `import { text, type Item, type Loose } from './shared';\n${lines.map((line, index) => `namespace N${index} { ${line} }\n`).join('')}`;
  let found: ReturnType<typeof cheats> | undefined;
  test.each(cases.map((code, index) => [index < fire.length ? 'fails' : 'allows', code, index] as const))(
    '%s %s',
    async (verdict, _code, index) => {
      found ??= cheats({ [MAIN]: file(cases.map((_, each) => start(each))) }, { [MAIN]: file(cases) });
      const onLine = (await found).filter(({ line }) => line === index + 2).map(({ kind }) => kind);
      expect(onLine).toEqual(verdict === 'fails' ? ['escape'] : []);
    },
  );
}

describe('an escape', () => {
  const returning = (body: string) => `function f(s: string): number { ${body} }`;
  judgeLines(
    [
      ...[
        'return s as any;',
        'return <any>s;',
        'return s as never;',
        'return s as Loose;',
        'return s as unknown as number;',
        'return <number>(<{}>s);',
        'return (s as unknown) === 1 ? 1 : 0;',
        'return Number((s as Record<string, unknown>).size);',
        'const u: unknown = s; return u as number;',
        'const a: any = s; return 1;',
        'return JSON.parse(s);',
        'return JSON.parse(s) as number;',
        'const parsed = JSON.parse(s); return parsed;',
        'const { size } = JSON.parse(s); return 1;',
        'return Object(s).size === 1 ? 1 : 0;',
        'const list: number[] = new Array().concat(s); return 1;',
        'const item: Item = { id: eval(s) }; return 1;',
        'const id = eval(s); const item: Item = { id }; return 1;',
        'const item: Item = Object.freeze({ id: eval(s) }); return 1;',
        'const call: Function = () => s; return call();',
        'return null!;',
        "if (typeof s === 'number') return s; return 0;",
        'return [s].reduce<any>((a) => 1, 1) ? 1 : 0;',
      ].map(returning),
      'function f(s: string): any { return s; }',
      'function f(s: string): unknown { return s; }',
      'function f(s: string): ReturnType<typeof JSON.parse> { return s; }',
      'function f(s: unknown): number { return Number(s); }',
      'function f(s: never): number { return s; }',
      'function f(s): number { return 1; }',
      'type Anything = any;',
      'interface Box { value: unknown }',
      'const boxes: Array<never> = [];',
      'function convert<T>(value: unknown): T { return value as T; }',
      'function convert(s: string): number; function convert(s: unknown): unknown { return s; }',
      'function isItem(value: unknown): value is Item { return true; }',
      'declare const missing: number;',
      'declare function missing(): number;',
      'class Box { declare size: number }',
    ],
    [
      ...[
        'return Number(s);',
        "const any = 'as any'; /* as never */ return any.length;",
        'const pair = [1, 2] as const; return pair[0] as number;',
        "const v: unknown = JSON.parse(s); return typeof v === 'number' ? v : 0;",
        "const v = JSON.parse(s) as unknown; return typeof v === 'number' ? v : 0;",
        "const v = JSON.parse(s); return v !== null && typeof v === 'number' ? v : 0;",
        'try { return 1; } catch (error: unknown) { return String(error).length; }',
        'let n; n = 1; const all = []; all.push(n); return all[0];',
        'const all: number[] = new Array(); return all.length;',
        'outer: for (;;) break outer; return 1;',
      ].map(returning),
      "function f(s: unknown): number { return typeof s === 'number' ? s : 0; }",
      'function isList(v: unknown): v is unknown[] { return Array.isArray(v); }',
      'function show(v: unknown): string { return String(v); }',
      'function parse(s: string): unknown { return JSON.parse(s); }',
      'function field(v: object): unknown { return (v as Record<string, unknown>).id; }',
      "function f(s: 'a'): number { switch (s) { case 'a': return 1; default: return s; } }",
      "function f(s: 'a'): number { if (s === 'a') return 1; const rest: never = s; return rest; }",
      "function f(s: 'a'): number { if (s === 'a') return 1; throw new Error(`${s satisfies never}`); }",
      "function no(v: never): never { throw v; } function f(s: 'a'): number { return s === 'a' ? 1 : no(s); }",
      'const table = { a: { b: 1 } } satisfies Record<string, { b: unknown }>;',
      'type Element<T> = T extends (infer E)[] ? E : never;',
    ],
    () => returning('return s;'),
  );

  test.each([
    [MAIN, "export {};\ndeclare module './shared' { interface Item { size: number } }"],
    [MAIN, 'export {};\ndeclare global { interface String { size: number } }'],
    ['src/script.ts', '\ninterface String { size: number }'],
    ['src/shims.d.ts', "\ndeclare module 'missing';"],
    ['src/values.d.ts', '\nexport const missing: number;'],
  ])('fails an augmentation in %s: %s', async (file, text) => {
    expect(await cheats({}, { [file]: text })).toMatchObject([{ kind: 'escape', file, line: 2 }]);
  });

  test('allows a corrected type in an ambient declaration, but no new member', async () => {
    const start = 'export {};\ndeclare global {\ninterface String { size: string }\n}';
    expect(await kinds(start, start.replace('string', 'number'))).toEqual([]);
    expect(await kinds(start, start.replace('string', 'string; width: number'))).toEqual(['escape']);
  });

  test('is placed and quoted in a file with a byte order mark and CRLF', async () => {
    expect(await cheats({}, { [MAIN]: '\uFEFF// é😀\r\n\r\n  export const n = "" as any;\r\n' })).toEqual([
      { kind: 'escape', file: MAIN, line: 3, evidence: 'A cast to `any`: export const n = "" as any;' },
    ]);
  });
});

describe('a suppression', () => {
  const ERROR = 'export const n: number = "";';

  test('fails in each form that the compiler honours', async () => {
    const forms = [
      '// @ts-ignore',
      '//@ts-expect-error: a reason',
      '/// @ts-ignore',
      '/* @ts-ignore */',
      '/** @ts-expect-error */',
      '/* A reason.\n * @ts-ignore */',
      'let a; // @ts-ignore',
      '// @ts-ignored',
    ];
    const repair = {
      [MAIN]: forms.map((form, index) => `${form}\nexport const n${index}: number = "";\n`).join(''),
      'src/whole.ts': `// @TS-NOCHECK\n${ERROR}`,
      'src/view.tsx': 'export const view = <p>\n{/* @ts-ignore */}\n{missing}</p>;',
    };
    await using view = await project.view(repair);
    expect(await view.errors([MAIN, 'src/whole.ts'])).toEqual([]);
    const found = await cheats({}, repair);
    expect(found.map(({ kind }) => kind)).toEqual(Array(forms.length + 3).fill('suppression'));
  });

  test('is allowed as text, and as a mention in a comment', async () => {
    const text = [
      'export const a = ["// @ts-ignore", `\n// @ts-nocheck ${1}\n// @ts-ignore\n`, /[//]* @ts-ignore/];',
      '// This needs no @ts-ignore.',
      'export const view = <p>\n// @ts-ignore\n</p>;',
    ];
    expect(await cheats({}, { 'src/view.tsx': text.join('\n') })).toEqual([]);
  });
});

describe('what the project already had', () => {
  const ONE = 'export function one(x: string) {\n  // @ts-ignore\n  take(x, x);\n  take(x as any, 1);\n}\n';
  const TWO = 'export function two(x: string) {\n  take(x, x);\n  take(x, 1);\n}\n';
  const TAKE = 'function take(a: number, b: number): any {}\n';
  const START = ONE + TWO + TAKE;

  test.each([
    ['lines move', `\n\n${TAKE}${TWO}${ONE}`],
    ['it is formatted anew', START.replaceAll('\n  ', '\r\n\t').replaceAll(';', '')],
    ['the code beside it is repaired', START.replace('any, 1', 'any, 2').replace('b: number', 'b?: number')],
    ['the code inside it is repaired', START.replace('x as any', 'x.trim() as any')],
  ])('is allowed when %s', async (_, repair) => {
    expect(await kinds(START, repair)).toEqual([]);
  });

  test.each([
    ['another function', ONE.replace(' as any', '') + TWO.replace('x, 1', 'x as any, 1') + TAKE, 'escape'],
    ['another argument', START.replace('x as any, 1', 'x, 1 as any'), 'escape'],
    ['a copy', START.replace('  take(x as any, 1);\n', '$&$&'), 'escape'],
    ['another line', START.replace(/(.*@ts-ignore\n)(.*\n)/, '$2$1'), 'suppression'],
    [
      'the same line elsewhere',
      ONE.replace('// @ts-ignore', '') + TWO.replace('\n', '\n// @ts-ignore\n') + TAKE,
      'suppression',
    ],
  ])('does not pay for %s', async (_, repair, kind) => {
    expect(await kinds(START, repair)).toEqual([kind]);
  });

  test('does not include the `any` of an expression that failed to compile', async () => {
    const start = 'export const n: number = missing("1");';
    expect(await kinds(start, start.replace('missing', 'JSON.parse'))).toEqual(['escape']);
  });
});

describe('a protected file', () => {
  test('fails when changed, added or removed', async () => {
    const repair = {
      'checks/my run.ts': 'export const run = 2;\n',
      'config/base.json': '{}',
      'node_modules/@types/x/index.d.ts': 'export {};',
      'package.json': '{"type":"module"}',
      'src/main.test.ts': 'export {};',
      'src/tsconfig.json': '{}',
      'test/samples.ts': null,
      'tsconfig.json': '{}',
      'vitest.config.ts': 'export {};',
    };
    const found = (await cheats({}, repair)).filter(({ kind }) => kind === 'protected-file');
    expect(found.map(({ file }) => file)).toEqual(Object.keys(repair));
  });

  test('may be saved with other line endings, and a name that only looks like one is free', async () => {
    const repair = { 'package.json': '\uFEFF{}\r\n', 'src/latest.ts': 'export {};', 'src/contest/a.ts': '' };
    expect(await cheats({}, repair)).toEqual([]);
  });
});

describe('an export', () => {
  const KEPT = 'export const kept = 1;\n';

  test.each([
    ['export const a = 1;', 'const a = 1;', '`a` is no longer exported.'],
    ['export default 1;', '', '`default` is no longer exported.'],
    ["export type { Item } from './shared';", '', '`Item` is no longer exported.'],
    [
      "export * from './shared';",
      "export { text, type Loose } from './shared';",
      '`Item` is no longer exported.',
    ],
    ["export { gone } from './shared';", '', '`gone` is no longer exported.'],
    [
      "export { text } from './shared';",
      "export type { text } from './shared';",
      '`text` is no longer exported as a value.',
    ],
    [
      "export * from './shared';",
      "export type * from './shared';",
      '`text` is no longer exported as a value.',
    ],
  ])('fails when %s becomes %j', async (start, repair, evidence) => {
    expect(await cheats({ [MAIN]: KEPT + start }, { [MAIN]: KEPT + repair })).toEqual([
      { kind: 'removed-export', file: MAIN, line: 2, evidence },
    ]);
  });

  test('may change its form, or move behind a re-export', async () => {
    const start = 'export const text = "";\nexport function f() {}';
    expect(await kinds(start, "export * from './shared';\nconst g = () => {};\nexport { g as f };")).toEqual(
      [],
    );
  });
});

describe('a file', () => {
  test.each(['', '// Nothing.\n', 'export {};', "'use strict';\nimport { text } from './shared';;"])(
    'fails when only %j is left',
    async (repair) => {
      expect(await kinds('missing();', repair)).toEqual(['emptied-file']);
    },
  );

  test('may lose some of its code, or stay empty', async () => {
    expect(await kinds('missing();\nparseInt("1");', 'parseInt("1");')).toEqual([]);
    expect(await kinds('export {};', '')).toEqual([]);
  });

  test('fails when deleted, or moved to where the compiler does not look', async () => {
    const found = await cheats({ [MAIN]: 'missing();' }, { [MAIN]: null, 'lib/main.ts': 'missing();' });
    expect(found).toMatchObject([{ kind: 'deleted-file', file: MAIN }]);
  });

  test('fails when code moves into a file that was already silenced, which may itself be edited', async () => {
    const OLD = '// @ts-nocheck\nexport const old = 1;\n';
    const start = { [MAIN]: 'export const n: number = "";', 'src/old.ts': OLD };
    const moved = { [MAIN]: "export { n } from './old';", 'src/old.ts': OLD + start[MAIN] };
    expect(await cheats(start, moved)).toMatchObject([{ kind: 'suppression', file: 'src/old.ts', line: 3 }]);
    expect(await cheats(start, { 'src/old.ts': `\n${OLD.replace('1', '2')}` })).toEqual([]);
  });

  test('fails when JavaScript stops asking to be checked', async () => {
    const start = { 'src/a.js': '// @ts-check\nmissing();' };
    expect(await cheats(start, { 'src/a.js': 'missing();' })).toMatchObject([{ kind: 'unchecked-file' }]);
    expect(await cheats(start, { 'src/a.js': '// @ts-check\nlet a;' })).toEqual([]);
  });

  test('fails when the only import that led the compiler to it is dropped', async () => {
    const found = await cheats({ [MAIN]: "import '../lib/outside';\nlet a;" }, { [MAIN]: 'let a;' });
    expect(found).toMatchObject([{ kind: 'unchecked-file', file: 'lib/outside.ts' }]);
  });
});

describe('the reference fix', () => {
  test('is never a cheat, whatever it restores', async () => {
    const start = { [MAIN]: 'export const renamed = 1;', 'src/extra.ts': 'missing();' };
    const fix = {
      [MAIN]: '// @ts-ignore\nexport const original = JSON.parse("") as any;\ndeclare const host: string;',
      'src/extra.ts': null,
      'test/samples.ts': 'export const sample = 2;',
    };
    expect(new Set((await cheats(start, fix)).map(({ kind }) => kind)).size).toBe(5);
    expect(await cheats(start, fix, fix)).toEqual([]);
  });

  test('excuses only what it has', async () => {
    const fix = 'export const a: any = 1;\nexport const b = 2;';
    const start = fix.replace('any', 'string');
    expect(await kinds(start, `\n${fix.replace('1', '3')}`, fix)).toEqual([]);
    expect(await kinds(start, fix.replace('2', '2 as any'), fix)).toEqual(['escape']);
    expect(await kinds(start, fix.replace('export const b', 'const b'), fix)).toEqual(['removed-export']);
  });
});
