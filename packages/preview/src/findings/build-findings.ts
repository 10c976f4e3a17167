import { resolve } from 'node:path';
import type { Message } from 'esbuild';
import type { AttemptFiles } from '../bundle/attempt-files.ts';
import { belongsTo, type SiteParts } from '../bundle/page-bundle.ts';
import type { RenderFinding } from '../rendering.ts';
import { exportAt } from './library-imports.ts';
import { placeAt } from './locator.ts';

export function buildFindings(
  { project, library }: SiteParts,
  files: AttemptFiles,
  errors: readonly Message[],
): RenderFinding[] {
  return errors.map(({ location, text }) => {
    const path = resolve(project.root, location?.file ?? files.entry);
    const { line = 1, column = 0, lineText = '' } = location ?? {};
    const finding = { ...placeAt(files, path, line), code: 'runtime', signature: 'runtime:build' };
    const missing = /^No matching export in ".*" for import "(.*)"$/.exec(text)?.[1];
    if (missing === undefined) {
      const specifier = /^Could not resolve "(.*)"/.exec(text)?.[1] ?? '';
      const about = belongsTo(library, specifier)
        ? { specifier, name: specifier.split('/').at(-1) ?? '' }
        : null;
      return { ...finding, message: text, about };
    }
    const alias = /^[\w$]+\s+as\s+/.exec(lineText.slice(column))?.[0] ?? '';
    const about = exportAt(library, files.text(path), line, column + alias.length);
    // esbuild names the module by its path on this machine.
    return {
      ...finding,
      about,
      message: `${about?.specifier ?? 'The module'} has no export named ${missing}.`,
    };
  });
}
