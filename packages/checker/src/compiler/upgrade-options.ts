import { join, resolve } from 'node:path';
import { ModuleKind, ModuleResolutionKind, ScriptTarget, type RawCompilerOptions } from 'typescript/async';

/** What `parseConfigFile` gives, with the removed options that its type leaves out. */
export type Options = RawCompilerOptions & { readonly pathsBasePath?: string };

const ES5 = 1;
const OLD_RESOLUTIONS: readonly unknown[] = [ModuleResolutionKind.Classic, ModuleResolutionKind.Node10];
const OLD_MODULES: readonly unknown[] = [ModuleKind.AMD, ModuleKind.UMD, ModuleKind.System];
const ALWAYS_ON = ['allowSyntheticDefaultImports', 'alwaysStrict', 'esModuleInterop'] as const;

// These are about a build's output and file list, which files checked in memory are no part of.
const BUILD_OPTIONS = [
  'composite',
  'declaration',
  'declarationDir',
  'declarationMap',
  'downlevelIteration',
  'emitDeclarationOnly',
  'incremental',
  'isolatedDeclarations',
  'outDir',
  'outFile',
  'rootDir',
  'tsBuildInfoFile',
];

/** The nearest options that TypeScript 7 takes. `isForVersion5` also brings back the defaults that changed since. */
export function upgradeOptions(options: Options, project: string, isForVersion5: boolean): Options {
  const dropped = [...BUILD_OPTIONS, ...ALWAYS_ON, 'baseUrl'];
  const kept = Object.fromEntries(Object.entries(options).filter(([name]) => !dropped.includes(name)));
  const hasOldModules =
    OLD_RESOLUTIONS.includes(options.moduleResolution) || OLD_MODULES.includes(options.module);
  return {
    ...(isForVersion5 && { strict: false, types: ['*'], noUncheckedSideEffectImports: false }),
    ...kept,
    ...(hasOldModules && { module: ModuleKind.Preserve, moduleResolution: ModuleResolutionKind.Bundler }),
    ...(isBeforeEs2015(options) && { target: ScriptTarget.ES2015 }),
    ...(options.baseUrl !== undefined && {
      paths: pathsFrom(resolve(project, options.baseUrl), options.paths),
    }),
    noEmit: true,
  };
}

/** Whether the options hold one that no later TypeScript takes without complaint. */
export function hasVersion5Options(options: Options): boolean {
  return (
    options.baseUrl !== undefined ||
    options.downlevelIteration !== undefined ||
    OLD_RESOLUTIONS.includes(options.moduleResolution) ||
    OLD_MODULES.includes(options.module) ||
    isBeforeEs2015(options) ||
    ALWAYS_ON.some((name) => options[name] === false)
  );
}

function isBeforeEs2015({ target }: Options): boolean {
  return target !== undefined && target <= ES5;
}

/** `baseUrl` is where `paths` start from, and where any bare import is looked for. */
function pathsFrom(baseUrl: string, paths: Options['paths'] = {}): Options['paths'] {
  const absolute = Object.entries(paths).map(([pattern, places]) => [
    pattern,
    places.map((place) => resolve(baseUrl, place)),
  ]);
  return { '*': [join(baseUrl, '*')], ...Object.fromEntries(absolute) };
}
