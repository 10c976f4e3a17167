import type { LibraryExport } from '@vibegate/signature';
import { belongsTo } from '../bundle/page-bundle.ts';

const IMPORT = /\bimport\s+([^'";]+?)\s*from\s*['"]([^'"]+)['"]/g;

/** The library's export that the name at a place in a file stands for, as in `useToast` or `toaster.create`. */
export function exportAt(
  library: string | null,
  text: string,
  line: number,
  column: number,
): LibraryExport | null {
  const source = text.split(/\r\n?|\n/)[line - 1] ?? '';
  const before = /[\w$.]*$/.exec(source.slice(0, column))?.[0] ?? '';
  const after = /^(?:new\s+)?([\w$.]*)/.exec(source.slice(column))?.[1] ?? '';
  const [local, member] = (before + after).split('.');
  for (const [, clause = '', specifier = ''] of text.matchAll(IMPORT)) {
    if (!belongsTo(library, specifier)) continue;
    const [outer = '', named = ''] = clause.replaceAll(/\/\/.*|\/\*[^]*?\*\//g, '').split(/[{}]/);
    const bindings = [
      ...outer.split(',').map((each) => (each.includes('*') ? each : `default as ${each}`)),
      ...named.split(','),
    ].map((each) => each.trim().split(/\s+as\s+/));
    const imported = local ? bindings.find((names) => names.at(-1) === local)?.[0] : undefined;
    const name = imported === '*' ? member : imported === 'default' ? specifier.split('/').at(-1) : imported;
    if (name) return { specifier, name };
  }
  return null;
}
