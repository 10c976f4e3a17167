import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { git, readText, ROOT } from './folders.ts';

const PAGES = git(ROOT, 'ls-files', '*.md')
  .split('\n')
  .filter((page) => /^(docs\/[^/]+|[A-Z]+\.md|(apps|examples|packages)\/[^/]+\/README\.md)$/.test(page));

test('every link between the docs leads to a file, and to a heading in it', () => {
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => ({ page, link })));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ page, link }) => !leadsSomewhere(page, link))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  const listed = linksOf('README.md');
  expect(PAGES.filter((page) => page.startsWith('docs/') && !listed.includes(page))).toEqual([]);
});

function proseOf(file) {
  return readText(file).replaceAll(/^ *(`{3,})[^]*?^ *\1$/gm, '');
}

function linksOf(page) {
  const prose = proseOf(join(ROOT, page)).replaceAll(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const linked = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
  if (!existsSync(linked)) return false;
  if (anchor === undefined) return true;
  const file = linked.endsWith('.md') ? linked : join(linked, 'README.md');
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].some(
    ([, heading]) =>
      heading
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-') === anchor,
  );
}
