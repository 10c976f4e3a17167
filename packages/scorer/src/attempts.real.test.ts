import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openChecker } from '@vibegate/checker';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { readText, ROOT, tempFolder } from '../../../testing/folders.ts';
import { LIBRARIES, requireParts, SHARED_DATA } from '../../../testing/real.ts';
import { scoreAttempt } from './index.ts';
import { openScorer, page, rulesOf } from './testing/scoring.ts';

const { score } = await openScorer();

/** The forty model-written pages, by file name. */
function readPages() {
  const folder = join(SHARED_DATA, 'attempts');
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.tsx'));
  return Object.fromEntries(paths.map((path) => [path.replace('/', '-'), readText(folder, path)]));
}

test('real pages get no accessibility deduction until their labels are taken away', async ({ skip }) => {
  requireParts(skip, 'libraries', 'sharedData');
  await using checker = await openChecker({ project: LIBRARIES, library: '@chakra-ui/react' });
  const pages = Object.values(readPages());
  const rulesIn = async (texts) =>
    (await Promise.all(texts.map((text) => scoreAttempt(checker, { 'page.tsx': text })))).flatMap((each) =>
      rulesOf(each, 'accessibility'),
    );
  expect(pages).toHaveLength(40);
  expect(await rulesIn(pages)).toEqual([]);
  const stripped = pages.map((text) => text.replaceAll(/ (?:aria-)?label=/g, ' data-gone='));
  expect(new Set(await rulesIn(stripped))).toEqual(new Set(['unlabelled-button', 'unlabelled-input']));
});

test.for([
  { printWidth: 40, endOfLine: 'crlf', semi: false },
  { printWidth: 320, singleQuote: true, useTabs: true },
])('formatting real pages with %j changes no score', async (options, { skip }) => {
  requireParts(skip, 'sharedData');
  const pages = readPages();
  const folder = tempFolder({ ...pages, '.oxfmtrc.json': JSON.stringify(options) });
  execaSync(join(ROOT, 'node_modules/.bin/oxfmt'), { cwd: folder });
  const formatted = Object.keys(pages).map((name) => readText(folder, name));
  const scoresOf = async (texts) => (await Promise.all(texts.map(score))).map(({ scores }) => scores);
  expect(formatted.filter((text) => Object.values(pages).includes(text))).toEqual([]);
  expect(await scoresOf(formatted)).toEqual(await scoresOf(Object.values(pages)));
});

// The compiler itself takes minutes over thousands of nested literals, so those are less deep.
const nest = (open, inner, close, depth = 6000) => open.repeat(depth) + inner + close.repeat(depth);
const withImage = (props, top) => page(`<img src="a" ${props} />`, top);

test.each([
  ['elements', page(nest('<b>', '<img src="a" />', '</b>'))],
  ['parentheses', withImage(`className={${nest('(', '"a"', ')')}}`)],
  ['lists', withImage(`className={${nest('[', '"a"', ']', 300)}}`)],
  ['objects', withImage(`style={${nest('{ a: ', '1', '}', 300)}}`)],
  ['conditions', withImage(`className={${nest('on ? "a" : ', '"b"', '', 2000)}}`)],
  ['sums', withImage(`className={${nest('"a" + ', '"b"', '')}}`)],
  ['members', withImage(`id={${nest('', 'rest', '.a')}()}`)],
  ['blocks', withImage('', nest('{', '', '}'))],
  [
    'constants that refer to each other',
    withImage('style={a} className={c()}', 'const a = { ...b }, b = { ...a }, c = () => c();'),
  ],
  ['CSS', { 'page.tsx': withImage(''), 'a.css': nest('a {', '', '}') }],
])('extreme nesting of %s is scored', async (_, attempt) => {
  expect(rulesOf(await score(attempt), 'accessibility')).toEqual(['image-alt']);
});
