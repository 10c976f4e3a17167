import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { APP } from './workspace.ts';

const TYPE_EXPORT = /^export type \{([^}]*)\} from '[^']*';$/gm;

/** The app's exported types, written out in full, so that they need no other package and no recent compiler. */
export async function declareTypes(root: string): Promise<string> {
  const names = readExportedTypes(join(root, APP, 'src/index.ts'));
  // In the workspace, since the compiler needs one root for its input, and in a folder that git ignores.
  const folder = mkdtempSync(join(root, 'node_modules/.types-'));
  try {
    writeFileSync(join(folder, 'expanded.mts'), expand(names));
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));
    await compile(root, folder);
    const emitted = join(folder, 'out', folder.slice(root.length), 'expanded.d.mts');
    const types = [
      ...readFileSync(emitted, 'utf8').matchAll(/^export declare const (\w+): (.*?^\S*;)$/gms),
    ].map(([, name, type]) => `export type ${name} = ${type}\n`);
    if (types.length !== names.length || /import\(| any\b(?!\??:)/.test(types.join(''))) {
      throw new Error(
        `Expected ${names.join(', ')} to be plain data, but the compiler wrote:\n${types.join('')}`,
      );
    }
    return types.join('');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function compile(root: string, project: string): Promise<void> {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '--project', project]).catch(
    (error: Error & { stdout?: string }) => {
      throw new Error(`The compiler could not write the config's type.\n${error.stdout || error.message}`);
    },
  );
}

const TSCONFIG = {
  extends: '../../tsconfig.json',
  compilerOptions: {
    noEmit: false,
    noCheck: true,
    types: [],
    emitDeclarationOnly: true,
    rootDir: '../..',
    outDir: 'out',
  },
  include: [],
  files: ['expanded.mts'],
};

function readExportedTypes(index: string): string[] {
  const text = readFileSync(index, 'utf8');
  if (/^export/m.test(text.replaceAll(TYPE_EXPORT, ''))) {
    throw new Error(
      `Expected only "export type { … } from" in ${index}: the installed package exports no values.`,
    );
  }
  return [...text.matchAll(TYPE_EXPORT)].flatMap(([, names = '']) => names.match(/\w+/g) ?? []);
}

/** The compiler spells out a type that it had to infer, where it would keep the name of one that was written. */
function expand(names: readonly string[]): string {
  return [
    `import type * as app from '../../${APP}/src/index.ts';`,
    'type Expanded<T> = T extends readonly unknown[] ? { [K in keyof T]: Expanded<T[K]> }',
    // Renaming a key, even to itself, cuts its tie to the way its type was first written.
    '  : T extends object ? { [K in keyof T as `${K & string}`]: Expanded<T[K]> } : T;',
    'declare function expanded<T>(): Expanded<T>;',
    ...names.map((name) => `export const ${name} = expanded<app.${name}>();`),
  ].join('\n');
}
