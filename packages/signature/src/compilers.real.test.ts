import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { linkReactTypes, ROOT, tempFolder, TSCONFIG } from '../../../testing/folders.ts';
import { LIBRARIES, requireParts } from '../../../testing/real.ts';
import { inferFindings, parseCompilerOutput } from './index.ts';

const COMPILERS = {
  5: join(LIBRARIES, 'node_modules/typescript-5/bin/tsc'),
  6: join(LIBRARIES, 'node_modules/typescript-6/bin/tsc'),
  7: join(ROOT, 'node_modules/typescript/bin/tsc'),
};
const PAGE = `import { Toast, Field, Nope } from './ui';
import { Lost } from 'ui/Lost';
<Toast type="info" body="" tone="a.ts(1,1): error TS1: quoted" />;
<Toast type="info" />;
<Toast />;
<Field value=""
  tone="" />;
<Lost onPick={(value) => formatDate(value)} />;`;
const UI = `interface ToastProps { type: string; body: string }
interface FieldProps { value: string }
export declare function Toast(props: ToastProps): null;
export declare function Field(props: FieldProps & { isMulti: true }): null;
export declare function Field(props: FieldProps): null;`;

test.for(Object.keys(COMPILERS).flatMap((version) => [false, true].map((isPretty) => [version, isPretty])))(
  'tsc %s with --pretty %s gives the same signatures as the others',
  async ([version, isPretty], { skip }) => {
    requireParts(skip, 'libraries');
    const cwd = tempFolder({ 'tsconfig.json': TSCONFIG, 'my (app)/page.tsx': PAGE, 'my (app)/ui.d.ts': UI });
    linkReactTypes(cwd);
    const tsc = async (...args) =>
      parseCompilerOutput(
        (
          await execa('node', [COMPILERS[version], '--noEmit', '--pretty', `${isPretty}`, ...args], {
            cwd,
            reject: false,
          })
        ).stdout,
      );

    const findings = inferFindings(await tsc());
    expect(new Set(findings.map(({ file }) => file))).toEqual(new Set(['my (app)/page.tsx']));
    expect(findings.map(({ signature }) => signature)).toEqual([
      'unknown-export:./ui#Nope',
      'unknown-module:ui/Lost',
      'unknown-prop:Toast.tone',
      'missing-prop:Toast.body',
      'missing-prop:Toast.type',
      'missing-prop:Toast.body',
      'unknown-prop:Field.tone',
      'TS7006:value',
      'TS2304:formatDate',
    ]);
    expect(await tsc('--types', 'absent')).toMatchObject([
      { file: null, code: 'TS2688', message: expect.stringContaining('\n  ') },
    ]);
  },
);
