import { lstatSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { NamedPackage } from './choose-package.ts';
import type { Package } from './list-packages.ts';
import { isWithin } from './paths.ts';
import { readText } from './read-text.ts';

export interface Docs {
  /** From the repository's root. They match `pages` and no other file. */
  readonly globs: readonly string[];
  /** The README first. */
  readonly pages: readonly string[];
}

const MARKDOWN = /\.mdx?$/i;
const README = /^readme\.mdx?$/i;
const DOCS_FOLDER =
  /^(docs?|documentation|guides?|manual|wiki|recipes|reference|tutorials?|website|site|www)$/i;
const SOURCE_FOLDER = /^(src|components)$/;
const TOP_PAGE =
  /^(api|usage|docs?|documentation|guide|manual|reference|faq|recipes|examples|tutorial|getting.started|quick.?start)\.mdx?$/i;
const OTHER_FOLDER =
  /^(\..+|blog|_?posts|news|i18n|translations?|versioned_docs|archived?|(__)?(tests?|fixtures?|snapshots)(__)?|contribut\w+|changelogs?|releases?|release.notes|rfcs?|adrs?|migrations?|dist|build)$/i;
// Guides to upgrading show the old API on purpose, which is no drift and nothing to learn from.
const OTHER_PAGE =
  /^(changes|history|news|releases?|releasing|security|support|authors|maintainers|governance|sponsors|roadmap|todo|lts|ecosystem|agents|claude|gemini|_sidebar|_navbar|_coverpage)\.|^(change.?log|contribut|code.of.conduct|licen[cs]e|release.(notes|policy))|migration.guide|migrating|^migration[.-]|upgrad(ing|e.guide)/i;
// Not "id", "it" or "no" alone, which also name pages and folders in English.
const LANGUAGE = 'ar|bn|cn|cs|de|es|fa|fr|he|hi|ja|jp|ko|kr|nl|pl|pt|ru|th|tr|uk|vi|zh';
const LOCALE = `(?:(?:${LANGUAGE})(?:[-_](?:[a-z]{2}|han[st]))?|it[-_]it|id[-_]id)`;
const TRANSLATED_FOLDER = new RegExp(`^${LOCALE}$`, 'i');
const TRANSLATED_PAGE = new RegExp(`(?:\\.|^readme[-_])${LOCALE}\\.mdx?$`, 'i');

export function findDocs(
  root: string,
  files: readonly string[],
  library: NamedPackage,
  packages: readonly Package[],
): Docs {
  const markdown = files.filter((path) => MARKDOWN.test(path) && readText(root, path)?.trim());
  // A fix must edit the file itself, and not a link to it.
  const plainFiles = markdown.filter((path) => !lstatSync(join(root, path)).isSymbolicLink());
  const others = packages.filter(
    ({ folder, manifest }) =>
      !isWithin(library.folder, folder) && !manifest.private && !DOCS_FOLDER.test(posix.basename(folder)),
  );
  const mayBeOwn = plainFiles.filter((path) => !others.some(({ folder }) => isWithin(path, folder)));
  const namesLibrary = (path: string): boolean => readText(root, path)?.includes(library.name) ?? false;
  const pagesIn = (folder: string, name: RegExp): string[] =>
    plainFiles.filter((path) => posix.dirname(path) === folder && name.test(posix.basename(path)));

  const ownPages = [...pagesIn(library.folder, README), ...pagesIn(library.folder, TOP_PAGE)];
  // In a monorepo, the package's README is often a pointer to the root's, or a copy that is made to publish it.
  const topPages = [...new Set([...ownPages, ...pagesIn('.', README).filter(namesLibrary)])];
  const grouped = new Map<string, string[]>();
  for (const path of mayBeOwn) {
    const folder = findDocsFolder(path, library.folder);
    if (folder !== undefined) grouped.set(folder, [...(grouped.get(folder) ?? []), path]);
  }
  const folders = [...grouped]
    .map(([folder, paths]) => ({ folder, pages: choosePages(folder, paths) }))
    .filter(({ folder, pages }) => pages.length > (SOURCE_FOLDER.test(posix.basename(folder)) ? 1 : 0))
    .filter(({ folder, pages }) => isWithin(folder, library.folder) || pages.some(namesLibrary));
  return {
    globs: [
      ...topPages.map(escape),
      ...folders.flatMap(({ folder, pages }) => globsFor(folder, pages, markdown)),
    ],
    pages: [...topPages, ...folders.flatMap(({ pages }) => pages)],
  };
}

function findDocsFolder(path: string, libraryFolder: string): string | undefined {
  const start = isWithin(path, libraryFolder) ? libraryFolder : '.';
  const names = posix.relative(start, path).split('/').slice(0, -1);
  if (start === libraryFolder && SOURCE_FOLDER.test(names[0] ?? '')) return posix.join(start, names[0] ?? '');
  const depth = names.findIndex((name) => DOCS_FOLDER.test(name));
  const above = names.slice(0, depth);
  if (depth === -1 || !above.every((name) => /^(apps|packages|sites)$/.test(name))) return undefined;
  // A site's own README and pages are about the site.
  const isSite = above.length > 0 || /site$|^www$/.test(names[depth] ?? '');
  const inner = isSite
    ? names.findIndex((name, at) => at > depth && /^(docs?|content|pages|app|guides?)$/.test(name))
    : -1;
  if (inner === -1 && isSite && README.test(posix.basename(path))) return undefined;
  return posix.join(start, ...names.slice(0, Math.max(depth, inner) + 1));
}

function choosePages(folder: string, paths: readonly string[]): string[] {
  const has = (path: string, folderName: RegExp, pageName: RegExp): boolean => {
    const names = posix.relative(folder, path).split('/');
    return pageName.test(names.pop() ?? '') || names.some((name) => folderName.test(name));
  };
  const pages = paths.filter((path) => !has(path, OTHER_FOLDER, OTHER_PAGE));
  const originals = pages.filter((path) => !has(path, TRANSLATED_FOLDER, TRANSLATED_PAGE));
  return originals.length > 0 ? originals : pages;
}

/** A glob for the folder, so that new pages count too, and the fewest that take out what is not docs. */
function globsFor(folder: string, pages: readonly string[], markdown: readonly string[]): string[] {
  const endings = [...new Set(pages.map((path) => posix.extname(path).slice(1)))].toSorted();
  const exclusions = markdown
    .filter((path) => isWithin(path, folder) && !pages.includes(path))
    .filter((path) => endings.includes(posix.extname(path).slice(1)))
    .map((path) => {
      const names = path.split('/');
      const whole = names
        .map((_, depth) => names.slice(0, depth + 1).join('/'))
        .find((above) => !pages.some((page) => isWithin(page, above)));
      return whole === undefined || whole === path ? `!${escape(path)}` : `!${escape(whole)}/**`;
    });
  const ending = endings.length === 1 ? endings.join('') : `{${endings.join(',')}}`;
  return [`${escape(folder)}/**/*.${ending}`, ...new Set(exclusions)];
}

function escape(path: string): string {
  return path.replaceAll(/[()[\]{}*?|!]/g, String.raw`\$&`);
}
