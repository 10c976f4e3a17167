import { resolve } from 'node:path';
import { build, type Metafile } from 'esbuild';
import type { Project } from './project.ts';

/** A stand-in lists its module's exports, so that importing one that is not there fails the build. */
export function createStandIns(
  project: Project,
  names: readonly string[],
  inputs: Metafile['inputs'],
): (path: string) => Promise<string> | undefined {
  const byPath = new Map(names.map((name, index) => [resolve(project.root, name), { name, index }]));
  const declared = new Map<string, Promise<Declared>>();

  /** Null where CommonJS makes them unknowable. */
  async function exportsOf(name: string, seen: Set<string>): Promise<string[] | null> {
    if (seen.has(name)) return [];
    seen.add(name);
    const input = inputs[name];
    if (input?.format !== 'esm') return null;
    const reading = declared.get(name) ?? readExports(project, name);
    declared.set(name, reading);
    const { own, starred } = await reading;
    const more = await Promise.all(
      starred.map((specifier) =>
        exportsOf(input.imports.find(({ original }) => original === specifier)?.path ?? '', seen),
      ),
    );
    if (more.includes(null)) return null;
    return [...new Set([...own, ...more.flatMap((each) => each ?? []).filter((each) => each !== 'default')])];
  }

  async function write(name: string, index: number): Promise<string> {
    const load = `globalThis.vibegate.load(${index})`;
    const exported = await exportsOf(name, new Set());
    if (exported === null) return `module.exports = ${load};`;
    const lines = exported.map((each) => {
      const local = `${each.replaceAll(/[^\w$]/g, '_')}$`;
      return `const ${local} = loaded[${JSON.stringify(each)}]; export { ${local} as ${JSON.stringify(each)} };`;
    });
    return [`const loaded = ${load}; export {};`, ...lines].join('\n');
  }

  return (path) => {
    const found = byPath.get(path);
    return found && write(found.name, found.index);
  };
}

interface Declared {
  readonly own: readonly string[];
  /** The specifiers of its `export *` lines. */
  readonly starred: readonly string[];
}

async function readExports(project: Project, name: string): Promise<Declared> {
  const entryPoints = [resolve(project.root, name)];
  const { metafile, outputFiles } = await build({
    ...project.options,
    entryPoints,
    bundle: false,
    format: 'esm',
  });
  const stars = (outputFiles[0]?.text ?? '').matchAll(/^export \* from "(.+)";$/gm);
  return {
    own: Object.values(metafile.outputs).flatMap(({ exports }) => exports),
    starred: [...stars].map(([, specifier = '']) => specifier),
  };
}
