import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Files } from '../task.ts';

const TSCONFIG = JSON.stringify({
  compilerOptions: { strict: true, lib: ['es5'], types: [], module: 'preserve', skipLibCheck: true },
  include: ['src'],
});

/** A project on disk, in a folder with a space and an accent in its name. */
export function writeTempProject(files: Files): { readonly folder: string } & Disposable {
  const folder = mkdtempSync(join(tmpdir(), 'bench é '));
  for (const [path, text] of Object.entries({ 'tsconfig.json': TSCONFIG, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return { folder, [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }) };
}
