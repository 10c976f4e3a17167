import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { API, Diagnostic, ParsedCommandLine } from 'typescript/async';
import { findPackage } from '../library/library-package.ts';
import { readSource } from '../read-source.ts';
import { assertNoProblems } from './tsconfig-lines.ts';
import { hasVersion5Options, upgradeOptions, type Options } from './upgrade-options.ts';

export interface Tsconfig {
  readonly file: string;
  readonly options: Options;
  /** The declaration files that it includes, which apply to every check. */
  readonly ambientFiles: readonly string[];
  readonly sourceFiles: readonly string[];
}

const DECLARATION_FILE = /\.d\.[cm]?ts$/;
const NO_INPUT_FILES = new Set([18002, 18003]);
const UNKNOWN_OPTION = new Set([5023, 5025]);

// TypeScript 5 took these, and none of them bears on how a library is used.
const RETIRED_OPTION =
  /'(charset|importsNotUsedAsValues|keyofStringsOnly|noImplicitUseStrict|out|preserveValueImports|suppressImplicitAnyIndexErrors)'/;

/** Reads the project's tsconfig, as written for TypeScript 5 or later, into options that TypeScript 7 takes. */
export async function readTsconfig(api: API, project: string, path = 'tsconfig.json'): Promise<Tsconfig> {
  const root = resolve(project, path);
  if (!existsSync(root)) throw new Error(`The project has no ${path}: expected ${root}.`);
  const configs = await findSourceConfigs(api, project, root, new Set());
  const { file, parsed } = configs.find((each) => each.parsed.options.jsx !== undefined) ?? configs[0];

  const options = parsed.options as Options;
  const installed = findPackage(project, 'typescript')?.manifest.version ?? '';
  const isForVersion5 =
    hasVersion5Options(options) || parsed.errors.some(isRetiredOption) || /^[0-5]\./.test(installed);
  return {
    file,
    options: upgradeOptions(options, project, isForVersion5),
    ambientFiles: parsed.fileNames.filter((name) => DECLARATION_FILE.test(name)),
    sourceFiles: parsed.fileNames.filter((name) => !DECLARATION_FILE.test(name)),
  };
}

interface ConfigFile {
  readonly file: string;
  readonly parsed: ParsedCommandLine;
}

/** A tsconfig with references and no files of its own only points to the ones that hold the options. */
async function findSourceConfigs(
  api: API,
  project: string,
  file: string,
  seen: Set<string>,
): Promise<[ConfigFile, ...ConfigFile[]]> {
  seen.add(file);
  // The compiler would wait on a pipe, and read a file of any size.
  readSource(file);
  // Parsing recovers from broken JSON without a word, which only reading it by itself reports.
  const [parsed, { error: brokenJson }] = await Promise.all([
    api.parseConfigFile(file),
    api.readConfigFile(file),
  ]);
  const problems = parsed.errors.filter(
    (error) => !NO_INPUT_FILES.has(error.code) && !isRetiredOption(error),
  );
  await assertNoProblems(api, { project, file }, brokenJson ? [brokenJson] : problems);

  const own = { file, parsed };
  if (parsed.fileNames.length > 0) return [own];
  const referenced: ConfigFile[] = [];
  for (const { path } of parsed.projectReferences ?? []) {
    const next = path.endsWith('.json') ? path : join(path, 'tsconfig.json');
    if (!existsSync(next)) {
      throw new Error(
        `${relative(project, file)} lists ${relative(project, next)} under "references", but there is no such file.`,
      );
    }
    if (!seen.has(next)) referenced.push(...(await findSourceConfigs(api, project, next, seen)));
  }
  const [first = own, ...rest] = referenced;
  return [first, ...rest, own];
}

function isRetiredOption({ code, text }: Diagnostic): boolean {
  return UNKNOWN_OPTION.has(code) && RETIRED_OPTION.test(text);
}
