import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { createPathsMatcher, parseTsconfig } from 'get-tsconfig';

export interface Project {
  readonly root: string;
  /** The real folders that a page may be built from. */
  readonly folders: readonly string[];
  /** Whether a package is installed where the project sees it. */
  readonly has: (name: string) => boolean;
  /** Where the tsconfig's `paths` send a specifier. */
  readonly aliases: (specifier: string) => string[];
  /** What the library's bundle and the attempts' have in common. */
  readonly options: BuildOptions & { write: false; metafile: true };
}

const ASSETS = 'apng avif bmp gif ico jpeg jpg png svg webp eot otf ttf woff woff2 mp3 mp4 ogg wav webm pdf';

export function readProject(folder: string): Project {
  if (!existsSync(folder)) throw new Error(`Expected a project at ${folder}, but it does not exist.`);
  const root = realpathSync(folder);
  const path = join(root, 'tsconfig.json');
  const config = existsSync(path) ? parseTsconfig(path) : {};
  const { jsxImportSource, experimentalDecorators, useDefineForClassFields } = config.compilerOptions ?? {};
  const matcher = createPathsMatcher({ path, config });
  const folders = [root, ...packageFolders(root)];
  return {
    root,
    folders,
    has: (name) => folders.some((each) => each.endsWith('/node_modules') && existsSync(join(each, name))),
    aliases: (specifier) => matcher?.(specifier) ?? [],
    options: {
      absWorkingDir: root,
      outdir: join(root, 'vibegate-out'),
      publicPath: '/vibegate',
      bundle: true,
      write: false,
      metafile: true,
      logLevel: 'silent',
      jsx: 'automatic',
      jsxDev: true,
      drop: ['debugger'],
      conditions: ['module', 'style'],
      tsconfigRaw: { compilerOptions: { jsxImportSource, experimentalDecorators, useDefineForClassFields } },
      loader: Object.fromEntries(ASSETS.split(' ').map((ending) => [`.${ending}`, 'file'])),
      // React's development build is the one that knows which component made which.
      define: {
        'process.env.NODE_ENV': '"development"',
        'process.env': '{}',
        'import.meta.env': '{"MODE":"development","DEV":true,"PROD":false,"SSR":false,"BASE_URL":"/"}',
      },
    },
  };
}

export function isBare(specifier: string): boolean {
  return !/^[./]/.test(specifier);
}

/** Each `node_modules` that the project sees, and the packages that are linked into it. */
function packageFolders(folder: string): string[] {
  const modules = join(folder, 'node_modules');
  const own = existsSync(modules) ? [realpathSync(modules), ...linkedPackages(modules)] : [];
  return dirname(folder) === folder ? own : [...own, ...packageFolders(dirname(folder))];
}

function linkedPackages(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!existsSync(path)) return [];
    if (entry.name.startsWith('@') && !entry.isFile()) return linkedPackages(path);
    if (!entry.isSymbolicLink()) return [];
    const real = realpathSync(path);
    // pnpm keeps a package's own packages beside it, in a store.
    return [/^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? real];
  });
}
