import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TSCONFIG, writeFiles } from '../../../../testing/folders.ts';
import { openChecker } from '../index.ts';
import { uiProject } from '../testing/ui-project.ts';

const BASE = '"jsx": "react-jsx", "skipLibCheck": true, "lib": ["es2020"]';
const tsconfig = (options, rest = '') => `{\n${rest}"compilerOptions": {\n${BASE},\n${options}\n}\n}`;
const SOURCES = { 'src/lib/format.ts': 'export const format = 1;' };

async function signaturesIn(project, code) {
  await using checker = await openChecker({ project, library: 'ui' });
  const page = `import { Toast } from 'ui';\n${code}\n<Toast type="info" />;`;
  return (await checker.check({ 'src/page.tsx': page })).findings.map(({ signature }) => signature);
}

test.each([
  [
    'baseUrl and paths',
    { 'tsconfig.json': tsconfig('"baseUrl": "src", "paths": { "@/*": ["lib/*"] }') },
    'export * as a from "@/format"; export * as b from "lib/format";',
  ],
  [
    'node resolution and ES5',
    {
      'tsconfig.json': tsconfig(
        '"moduleResolution": "node", "module": "commonjs", "target": "es5", "downlevelIteration": true, "esModuleInterop": false',
      ),
    },
    'export * from "ui/Chip";',
  ],
  [
    'a base in another folder, comments and trailing commas',
    {
      'tsconfig.json': '\uFEFF// The app.\r\n{ "extends": "./config/base", /* none */ }',
      'config/base.json': tsconfig(
        '"baseUrl": "..", "paths": { "~/*": ["src/*"], }, "importsNotUsedAsValues": "remove",',
      ),
    },
    'export * from "~/lib/format";',
  ],
  [
    'references only, as Vite writes it',
    {
      'tsconfig.json':
        '{ "files": [], "references": [{ "path": "./tsconfig.node.json" }, { "path": "./tsconfig.app.json" }] }',
      'tsconfig.node.json': '{ "include": ["vite.config.ts"] }',
      'tsconfig.app.json': tsconfig(
        '"composite": true, "paths": { "@/*": ["./src/*"] }',
        '"include": ["src"],',
      ),
      'src/env.d.ts': 'declare const VERSION: string;',
    },
    'export * from "@/lib/format"; VERSION;',
  ],
  [
    'references that extend it, as Nx writes it',
    {
      'tsconfig.json': tsconfig(
        '"strict": true',
        '"files": [], "references": [{ "path": "./tsconfig.app.json" }],',
      ),
      'tsconfig.app.json':
        '{ "extends": "./tsconfig.json", "include": ["src"], "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    },
    'export * from "@/lib/format";',
  ],
  [
    'the classic JSX transform',
    { 'tsconfig.json': tsconfig('"strict": true').replace('react-jsx', 'react') },
    'import React from "react";',
  ],
  [
    'a reference to a project that is not built',
    {
      'tsconfig.json': tsconfig(
        '"composite": true, "rootDir": "src", "outDir": "dist"',
        '"include": ["src"], "references": [{ "path": "shared" }],',
      ),
      'shared/tsconfig.json': '{ "compilerOptions": { "composite": true } }',
      'shared/index.ts': 'export const shared = 1;',
    },
    'export * from "../shared";',
  ],
  [
    "version 5's defaults",
    {
      'tsconfig.json': tsconfig('"module": "esnext"'),
      'node_modules/typescript/package.json': '{"version":"5.9.3"}',
      'node_modules/@types/globals/index.d.ts': 'declare const magic: 1;',
    },
    'import "./page.css"; export const loose = (value) => magic;',
  ],
])('a tsconfig with %s works', async (_, files, code) => {
  expect(await signaturesIn(uiProject({ ...SOURCES, ...files }), code)).toEqual(['missing-prop:Toast.body']);
});

test('a library is found in the node_modules of a folder above', async () => {
  const root = uiProject();
  writeFiles(root, { 'apps/web/tsconfig.json': TSCONFIG });
  expect(await signaturesIn(join(root, 'apps/web'), '')).toEqual(['missing-prop:Toast.body']);
});

test.each([
  [
    'a missing base',
    { 'tsconfig.json': '{\n"extends": "./missing.json"\n}' },
    /tsconfig\.json:2: .*missing\.json/,
  ],
  ['broken JSON', { 'tsconfig.json': '{\n"compilerOptions": {\n"strict" true } }' }, /tsconfig\.json:3: /],
  [
    'an option that would hide errors',
    {
      'tsconfig.json': '{ "extends": "./base.json" }',
      'base.json': tsconfig('"suppressExcessPropertyErrors": true'),
    },
    /base\.json:4: .*suppressExcessPropertyErrors/,
  ],
  [
    'a broken base',
    { 'tsconfig.json': '{ "extends": "./base.json" }', 'base.json': '{\n"compilerOptions" {} }' },
    /base\.json:2: /,
  ],
  [
    'options that conflict',
    { 'tsconfig.json': tsconfig('"strict": false,\n"exactOptionalPropertyTypes": true') },
    /tsconfig\.json:5: /,
  ],
  [
    'types that are not installed',
    { 'tsconfig.json': tsconfig('"types": ["jest"]') },
    /tsconfig\.json:4: .*'jest'/,
  ],
  [
    'a missing reference',
    { 'tsconfig.json': '{ "files": [], "references": [{ "path": "app" }] }' },
    /app\/tsconfig\.json under "references"/,
  ],
  [
    'checking switched off',
    { 'tsconfig.json': tsconfig('"noCheck": true') },
    /passes a known-bad file.*\nLook at tsconfig\.json:4/,
  ],
  [
    'a JSX source that is not installed',
    { 'tsconfig.json': tsconfig('"jsxImportSource": "absent"') },
    /Look at tsconfig\.json:4/,
  ],
  [
    'a library that was not built',
    { 'node_modules/ui/package.json': '{"exports":"./dist/a.js"}' },
    /rejects a known-good file/,
  ],
])('%s is an error, never "no errors"', async (_, files, message) => {
  await expect(openChecker({ project: uiProject(files), library: 'ui' })).rejects.toThrow(message);
});

test('a missing library or project is named', async () => {
  const project = uiProject();
  await expect(openChecker({ project, library: 'absent' })).rejects.toThrow(
    /absent is not in the project's node_modules/,
  );
  await expect(openChecker({ project: join(project, 'nope'), library: 'ui' })).rejects.toThrow(
    /nope does not exist/,
  );
});

test('JSX in a project that is not set up for it is not measured', async () => {
  const project = uiProject({ 'tsconfig.json': '{}', 'page.tsx': 'export default <p />;' });
  await using checker = await openChecker({ project, library: 'ui' });
  expect(await checker.checkPaths([join(project, 'page.tsx')])).toMatchObject({
    findings: [],
    notMeasured: [{ reason: expect.stringContaining('does not set "jsx"') }],
  });
});

test("a folder's JavaScript that uses the library, and a source file that adds to its types, are pointed out", async () => {
  const project = uiProject({
    'src/page.tsx': 'import { Input } from "ui"; <Input a />;',
    'src/theme.ts': 'import "ui";\ndeclare module "ui" { interface DialogOptions { a: 1 } }',
    'src/old.js': 'import "ui";',
    'src/tool.config.js': 'export default {};',
  });
  await using checker = await openChecker({ project, library: 'ui' });
  expect(await checker.checkPaths([join(project, 'src')])).toMatchObject({
    notMeasured: [{ file: join(project, 'src/old.js') }],
    unappliedDeclarations: ['src/theme.ts'],
  });
});
