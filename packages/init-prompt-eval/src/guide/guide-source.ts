import { realpathSync } from 'node:fs';
import { basename, isAbsolute, relative, resolve } from 'node:path';
import { ScriptError } from '@vibegate/runner';
import { replaceFiles } from '@vibegate/runs/internal';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { globSync } from 'tinyglobby';
import type { TuneSettings } from '../settings.ts';
import { generateGuide } from './generate-guide.ts';
import { readSourceFile, type SourceFile } from './source-file.ts';

/** The editable text of each source file, by the name that the tuner sees. */
export type Draft = Readonly<Record<string, string>>;

export interface GuideSource {
  readonly original: Draft;
  /** The user's files that hold the guide itself, and that no builder may read. */
  readonly guideFiles: readonly string[];
  readonly sourceFiles: readonly string[];
  /** Throws a `ScriptError` when the generator fails. */
  render(draft: Draft): Promise<string>;
  /** A patch of the whole files, with paths from the root. */
  diff(from: Draft, to: Draft): string;
  /** Writes a draft to the user's files, and gives their paths. It writes none if one has been edited meanwhile. */
  apply(draft: Draft): Promise<string[]>;
}

interface Source extends SourceFile {
  readonly name: string;
  readonly file: string;
}

const MOST_SOURCES = 200;

export function openGuideSource(settings: TuneSettings): GuideSource {
  const { root, guide } = settings;
  const marks = 'file' in guide ? guide.block : undefined;
  const names = 'file' in guide ? [guide.file] : findSources(root, guide.sources);
  const sources = names.map((path): Source => {
    const file = resolve(root, path);
    return { name: 'file' in guide ? basename(file) : path, file, ...readSourceFile(file, marks) };
  });
  const textOf = (source: Source, draft: Draft): string => draft[source.name] ?? source.editable;
  const wholeOf = (source: Source, draft: Draft): string => source.withEdit(textOf(source, draft));
  const generated = 'command' in guide && guide.output !== undefined ? [resolve(root, guide.output)] : [];

  return {
    original: Object.fromEntries(sources.map(({ name, editable }) => [name, editable])),
    guideFiles: 'file' in guide ? sources.map(({ file }) => file) : generated,
    sourceFiles: sources.map(({ file }) => realpathSync(file)),
    async render(draft) {
      if ('command' in guide) {
        return generateGuide(
          guide,
          Object.fromEntries(sources.map((each) => [each.name, wholeOf(each, draft)])),
          settings,
        );
      }
      const text = sources.map((each) => textOf(each, draft)).join('');
      const stray = marks && [marks.start, marks.end].find((mark) => text.includes(mark));
      if (stray !== undefined) throw new ScriptError(`The block may not hold its own mark, "${stray}".`);
      return text;
    },
    diff: (from, to) =>
      sources
        .filter((each) => wholeOf(each, from) !== wholeOf(each, to))
        .map((each) => {
          // git applies no patch through a link, and CLAUDE.md is often one.
          const path = relative(realpathSync(root), realpathSync(each.file));
          const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
          return createTwoFilesPatch(
            `a/${path}`,
            `b/${path}`,
            wholeOf(each, from),
            wholeOf(each, to),
            undefined,
            undefined,
            options,
          );
        })
        .join(''),
    async apply(draft) {
      const writes = sources
        .filter((each) => textOf(each, draft) !== each.editable)
        .map((each) => {
          const now = readSourceFile(each.file, marks);
          if (now.editable === each.editable) {
            return { file: each.file, text: now.withEdit(textOf(each, draft)) };
          }
          throw new Error(
            `${each.file} was edited during the tuning, so nothing was applied. Merge the diff yourself.`,
          );
        });
      await replaceFiles(Object.fromEntries(writes.map(({ file, text }) => [file, text])));
      return writes.map(({ file }) => file);
    },
  };
}

function findSources(root: string, patterns: readonly string[]): string[] {
  const outside = patterns.find((pattern) => isAbsolute(pattern) || pattern.split('/').includes('..'));
  if (outside !== undefined) {
    throw new Error(`Expected the guide's sources to be relative paths inside ${root}, but got ${outside}.`);
  }
  const ignore = ['**/node_modules/**', '**/.git/**'];
  const found = globSync([...patterns], { cwd: root, ignore, followSymbolicLinks: false }).toSorted();
  if (found.length >= 1 && found.length <= MOST_SOURCES) return found;
  throw new Error(
    `Expected the guide's sources, ${patterns.join(', ')}, to match 1 to ${MOST_SOURCES} files in ${root} outside node_modules, but they match ${found.length}.`,
  );
}
