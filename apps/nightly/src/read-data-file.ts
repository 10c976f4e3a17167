import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';

/** Reads JSON as people save it, with comments, trailing commas or a byte order mark, or YAML, or a module's default export. */
export async function readDataFile(file: string): Promise<unknown> {
  if (!existsSync(file)) throw new Error(`${file} does not exist.`);
  try {
    if (/\.[cm]?[jt]s$/.test(file)) return await importDefault(file);
    const text = decode(await readFile(file));
    return /\.ya?ml$/i.test(file) ? await parseYaml(text) : parseJson(text);
  } catch (error) {
    throw new Error(`${file} could not be read: ${(error as Error).message}`, { cause: error });
  }
}

async function importDefault(file: string): Promise<unknown> {
  const { tsImport } = await import('tsx/esm/api');
  const { default: value } = (await tsImport(pathToFileURL(file).href, import.meta.url)) as {
    default?: { default?: unknown };
  };
  if (value === undefined) throw new Error('it has no default export.');
  // Outside a package of type "module" the file is compiled to CommonJS, which wraps the export once more.
  return value?.default ?? value;
}

function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Error('its text is neither UTF-8 nor UTF-16. Save it as UTF-8.', { cause: error });
  }
}

function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split('\n').length;
  const cause = printParseErrorCode(first.error)
    .replaceAll(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new Error(`it is not valid JSON (${cause} on line ${line}).`);
}

/** Every value stays text, so that an id such as `404` or `no` is read as it was typed. */
async function parseYaml(text: string): Promise<unknown> {
  const yaml = await import('yaml');
  // YAML counts a lone carriage return as a line break, and this parser does not.
  return yaml.parse(text.replaceAll(/\r\n?/g, '\n'), (_, value) => (value === '' ? undefined : value), {
    schema: 'failsafe',
    merge: true,
    logLevel: 'error',
  });
}
