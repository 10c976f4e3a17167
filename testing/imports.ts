import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readText, ROOT } from './folders.ts';

const APP = 'apps/nightly';
const SPECIFIER = /^(?:import|export|\})[^'"`\n]*?(?:from )?'([^']+)';$|\bimport\(\s*'([^']+)'\s*\)/gm;

/** For each package and the app, the packages that its manifest or its source names. */
export function readImports() {
  const names = [...readdirSync(join(ROOT, 'packages')), APP];
  return new Map(names.map((name) => [name, importsOf(name === APP ? APP : `packages/${name}`)]));
}

/** Reads a Markdown table whose first column is a package and whose last is what it may import. */
export function readAllowedImports(markdown: string) {
  const [table] = /^\| Package .*\n(?:\|.*\n)+/m.exec(markdown);
  const allowed = new Map<string, string[]>();
  for (const row of table.trim().split('\n').slice(2)) {
    const cells = row.split('|').slice(1, -1);
    const [, name] = /`(.+?)`/.exec(cells[0]);
    const rule = cells.at(-1).trim();
    const listed = rule === 'none' ? [] : (rule.match(/[\w-]+/g) ?? []);
    allowed.set(name, /above|^all$/.test(rule) ? [...allowed.keys()] : listed);
  }
  return allowed;
}

export function findForbiddenImports(imports: Map<string, string[]>, allowed: Map<string, string[]>) {
  return [...imports].flatMap(([name, imported]) =>
    imported
      .filter((other) => !allowed.get(name)?.includes(other))
      .map((other) => `${name} imports ${other}`),
  );
}

function importsOf(folder: string) {
  const { dependencies = {} } = JSON.parse(readText(ROOT, folder, 'package.json'));
  const inSource = readdirSync(join(ROOT, folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|(^|\/)testing\//.test(file))
    .flatMap((file) => specifiersIn(posix.join(folder, 'src', file)));
  const found = [...Object.keys(dependencies), ...inSource].flatMap((specifier) => {
    // A relative path into another folder goes round the package's exports, and no table allows it.
    if (specifier.startsWith('./')) return specifier.startsWith(`./${folder}/`) ? [] : [specifier];
    return /^@vibegate\/([\w-]+)/.exec(specifier)?.[1] ?? [];
  });
  return [...new Set(found)];
}

function specifiersIn(file: string) {
  return [...readText(ROOT, file).matchAll(SPECIFIER)]
    .map(([, fixed, dynamic]) => fixed ?? dynamic)
    .map((path) => (path.startsWith('.') ? `./${posix.join(posix.dirname(file), path)}` : path));
}
