import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const RXJS_SOURCE = join(ROOT, 'testing/libraries/node_modules/rxjs/src');

const RXJS_TSCONFIG = {
  compilerOptions: {
    strict: true,
    noEmit: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    lib: ['esnext', 'dom'],
    types: [],
  },
  include: ['src'],
  // Its WebSocket client has one error under today's DOM types, and umd.ts imports that.
  exclude: ['src/webSocket', 'src/internal/umd.ts', 'src/internal/observable/dom/*ebSocket*.ts'],
};

export interface Codebase {
  readonly name: string;
  /** The folder to give `generateTasks`. */
  readonly project: string;
}

/** The two real codebases that tasks are generated from. rxjs is laid out in `scratch`; this one is read in place. */
export function setUpCodebases(scratch: string): Codebase[] {
  if (!existsSync(RXJS_SOURCE)) throw new Error('rxjs is not installed. Run npm ci in testing/libraries.');
  const rxjs = join(scratch, 'rxjs');
  cpSync(RXJS_SOURCE, join(rxjs, 'src'), { recursive: true });
  writeFileSync(join(rxjs, 'tsconfig.json'), JSON.stringify(RXJS_TSCONFIG, null, 2));
  return [
    { name: 'vibegate', project: ROOT },
    { name: 'rxjs', project: rxjs },
  ];
}
