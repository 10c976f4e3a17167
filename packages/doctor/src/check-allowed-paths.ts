import { posix } from 'node:path';
import { findViolations } from '@vibegate/patch/internal';
import type { TargetSettings } from '@vibegate/runner';
import type { TargetDocs } from './check-docs.ts';
import type { Clone } from './check-repository.ts';
import { notChecked, ok, warning, type Result } from './check.ts';
import { readGit } from './read-git.ts';
import { count, listSome } from './wording.ts';

const PLAIN_FILE = '100644';
const PHRASES_OF_A_PAGE = 10;
const PHRASE = /\b\p{L}+(?: \p{L}+){4,}/gu;

/** A night runs all the same when a fix may not touch the docs, but pays for fixes that are then refused. */
export async function checkAllowedPaths({
  target,
  docs,
  sample,
  settings: { allowedPaths },
  clone,
}: TargetDocs & { readonly clone: Clone | undefined }): Promise<Result> {
  if (!clone) return notChecked('It needs the repository.');
  if (!target.docs || !docs || 'error' in docs) return notChecked('It needs the docs.');
  const refusals = (paths: readonly string[]): string[] =>
    findViolations(
      paths.map((path) => ({ path, oldMode: PLAIN_FILE, newMode: PLAIN_FILE })),
      allowedPaths,
    );

  if (target.docs.files) {
    const refused = refusals(docs.paths);
    if (refused.length === 0) return ok('A fix may change every docs file.');
    return warning(
      `A fix may not change ${refused.length} of ${count(docs.paths.length, 'docs file')}: ${listSome(refused)}.\nAdd what is missing to allowedPaths, or its faults stay unmended.`,
    );
  }
  if (!sample?.pages.size) {
    return notChecked('It needs the docs command to work.');
  }
  const sources = await findSources(target, [...sample.pages.values()], clone);
  if (sources.length === 0) {
    return notChecked(
      "No committed file has the words of the docs command's pages, so their source is unknown.",
    );
  }
  const allowed = sources.filter((path) => refusals([path]).length === 0);
  return allowed.length > 0
    ? ok(`A fix may change files that the pages quote, such as ${allowed[0]}.`)
    : warning(
        `A fix may change none of the files that have the words of the docs command's pages: ${listSome(sources)}.\nAdd the docs' sources to allowedPaths.`,
      );
}

/** A command does not say what it reads, so some of its pages' phrases are sought among the committed files. */
async function findSources(
  target: TargetSettings,
  pages: readonly string[],
  { checkout }: Clone,
): Promise<string[]> {
  const phrases = pages.flatMap((page) => (page.match(PHRASE) ?? []).slice(0, PHRASES_OF_A_PAGE));
  if (phrases.length === 0) return [];
  const search = ['grep', '--cached', '-z', '-I', '--files-with-matches', '--fixed-strings'];
  const found = await readGit(checkout.folder, [...search, ...phrases.flatMap((phrase) => ['-e', phrase])]);
  // The guide may repeat a page, and is no source of it.
  return found.filter((path) => path !== posix.join(target.project, target.guide));
}
