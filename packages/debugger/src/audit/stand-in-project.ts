import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { WorkingTree } from './audit-working-tree.ts';
import { layOutUnbuilt, type Sources } from './unbuilt-package.ts';
import { foldersUpFrom, type WorkingPackage } from './working-package.ts';

/**
 * Makes a project in `folder` that has the library installed: a copy of the starter, with links to the library and
 * to the packages that it can see. Through its link, the library finds its own dependencies where they are. With
 * `sources`, those stand for its build.
 */
export function layOutProject(
  folder: string,
  library: WorkingPackage,
  tree: WorkingTree,
  sources?: Sources,
): string {
  const project = join(realpathSync(folder), 'project');
  const starter = tree.target && join(tree.repository, tree.target.project);
  if (starter !== undefined) copyStarter(starter, project);

  const installed = [
    ...(starter === undefined ? [] : [tree.target?.nodeModules ?? join(starter, 'node_modules')]),
    ...foldersUpFrom(library.folder).map((each) => join(each, 'node_modules')),
  ];
  const { bin = {} } = library.manifest;
  const programs = typeof bin === 'string' ? { [basename(library.name)]: bin } : bin;
  // Of two packages with one name, the later entry stands, which is the nearer.
  const links = new Map([
    ...installed.toReversed().flatMap(listInstalled),
    ...Object.entries(programs).map(([name, path]): Link => [`.bin/${name}`, join(library.folder, path)]),
    [library.name, library.folder],
  ]);
  for (const [name, target] of links) {
    const path = join(project, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    if (sources && name === library.name) layOutUnbuilt(path, library, sources);
    else symlinkSync(target, path);
  }
  if (starter === undefined) writePlainTsconfig(project);
  return project;
}

/** What a new project that uses the library would have. The library's own tsconfig is for building it. */
export function writePlainTsconfig(project: string): void {
  const hasTypes = (name: string): boolean => existsSync(join(project, 'node_modules/@types', name));
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    target: 'esnext',
    module: 'preserve',
    moduleResolution: 'bundler',
    types: hasTypes('node') ? ['node'] : [],
    ...(hasTypes('react') && { jsx: 'react-jsx' }),
  };
  // The starter's may be a link into the repository.
  rmSync(join(project, 'tsconfig.json'), { force: true });
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
}

type Link = [name: string, target: string];

function copyStarter(starter: string, project: string): void {
  if (!existsSync(join(starter, 'tsconfig.json'))) {
    throw new Error(
      `Expected the starter project's tsconfig.json in ${starter}, but there is none. Check the target's "project" in the config.`,
    );
  }
  cpSync(realpathSync(starter), project, {
    recursive: true,
    filter: (path) => !['node_modules', '.git'].includes(basename(path)),
  });
}

function listInstalled(modules: string): Link[] {
  return (existsSync(modules) ? readdirSync(modules) : [])
    .filter((name) => name === '.bin' || !name.startsWith('.'))
    .filter((name) => existsSync(join(modules, name)))
    .flatMap((name) =>
      /^[@.]/.test(name) ? readdirSync(join(modules, name)).map((inner) => `${name}/${inner}`) : name,
    )
    .map((name) => [name, join(modules, name)]);
}
