import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { readJsonFile, readTextFile } from '@vibegate/runs/internal';

const MODULE = /\.[cm]?[jt]s$/;
const YAML = /\.ya?ml$/i;

/** Reads JSON as people save it, or YAML, or a module's default export. */
export async function readDataFile(file: string): Promise<unknown> {
  if (!MODULE.test(file) && !YAML.test(file)) return readJsonFile(file);
  const text = readTextFile(file);
  try {
    if (text.trim() === '') throw new Error('it is empty.');
    return MODULE.test(file) ? await importDefault(file) : (await import('./parse-yaml.ts')).parseYaml(text);
  } catch (error) {
    throw new Error(`${file} could not be read: ${error instanceof Error ? error.message : String(error)}`, {
      cause: error,
    });
  }
}

async function importDefault(file: string): Promise<unknown> {
  if (!isUtf8(readFileSync(file))) throw new Error('it is UTF-16, which Node cannot load. Save it as UTF-8.');
  if (/\?.*ts$/.test(file)) {
    throw new Error(
      'TypeScript cannot be loaded from a path with "?" in it. Rename that folder, or use JSON.',
    );
  }
  const { tsImport } = await import('tsx/esm/api');
  const { default: value } = (await tsImport(pathToFileURL(file).href, import.meta.url)) as {
    default?: { default?: unknown };
  };
  if (value === undefined) throw new Error('it has no default export.');
  // Outside a package of type "module" the file is compiled to CommonJS, which wraps the export once more.
  return value?.default ?? value;
}
