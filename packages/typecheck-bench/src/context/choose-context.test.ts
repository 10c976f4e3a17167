import { chooseAnchor } from '@vibegate/signature';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openProject } from '../compiler/project.ts';
import { writeTempProject } from '../testing/temp-project.ts';
import { chooseContext } from './choose-context.ts';
import { formatExcerpts } from './excerpt.ts';
import { includesFix } from './includes-fix.ts';

const FILES = {
  'src/unit.ts': "export type Unit = 'g' | 'kg';\n",
  'src/item.ts':
    "\uFEFFimport type { Unit } from './unit';\r\n\r\nexport const bystander = 'é😀';\r\n\r\nexport interface Item {\r\n  unit: Unit;\r\n  price: number;\r\n}\r\n",
  'src/tax.ts':
    'function rate(): number {\n  return 0.2;\n}\n\nexport function taxed(net: number): number {\n  return net * (1 + rate());\n}\n',
  'src/other.ts': 'export const other = 1;\n',
  'src/index.ts': "export * from './other';\nexport * from './item';\nexport { taxed } from './tax';\n",
  'src/cart.ts':
    "import { taxed, type Item } from './index';\n\nexport const neighbour = 1;\n\nexport function total(item: Item): number {\n  return taxed(item.price);\n}\n",
  'test/cart.test.mjs':
    "import { total } from '../src/cart';\n\ntest('total', () => {\n  const sum = total({ price: 1 });\n  check(sum === 1.2);\n});\n",
};

let temp;
let project;
beforeAll(async () => {
  temp = writeTempProject(FILES);
  project = await openProject(temp);
});
afterAll(async () => {
  await project.close();
  temp[Symbol.dispose]();
});

async function show(strategy, [path, from, to], limits) {
  await using view = await project.view({ [path]: FILES[path].replace(from, to) });
  const context = await chooseContext(strategy, view, chooseAnchor(await view.errors()), limits);
  return {
    paths: [...new Set(context.excerpts.map((excerpt) => excerpt.path))],
    text: formatExcerpts(context.excerpts),
    tokens: context.estimatedTokens,
    hasFix: includesFix(context.excerpts, view, { [path]: FILES[path] }),
  };
}

const NO_PRICE = ['src/item.ts', '  price: number;\r\n', ''];

test('baseline has every source file, and naive only the failing one', async () => {
  expect((await show('baseline', NO_PRICE)).paths).toHaveLength(6);
  expect(await show('naive', NO_PRICE)).toMatchObject({ paths: ['src/cart.ts'], hasFix: false });
});

test('adaptive goes through re-exports to the files that are used, and stops at its limits', async () => {
  const { paths, tokens } = await show('adaptive', NO_PRICE, { adaptiveFiles: 4 });
  expect(paths.toSorted()).toEqual(['src/cart.ts', 'src/index.ts', 'src/item.ts', 'src/tax.ts']);
  expect((await show('adaptive', NO_PRICE)).paths).toContain('src/unit.ts');
  expect((await show('adaptive', NO_PRICE, { adaptiveTokens: tokens - 1 })).tokens).toBeLessThan(tokens);
  expect((await show('adaptive', NO_PRICE, { adaptiveTokens: 1 })).paths).toEqual(['src/cart.ts']);
});

test.each([
  ['a missing property', NO_PRICE],
  ["a parameter's type", ['src/tax.ts', 'net: number', 'net: number, extra: 1']],
  ['a missing re-export', ['src/index.ts', "export { taxed } from './tax';\n", '']],
  ['a missing export', ['src/item.ts', 'export interface', 'interface']],
  ['a missing import', ['src/cart.ts', 'taxed, ', '']],
])('symbol shows the lines to fix for %s', async (_name, change) => {
  expect((await show('symbol', change)).hasFix).toBe(true);
});

test('symbol leaves out what the error does not involve, and keeps to its budget', async () => {
  const { text, tokens } = await show('symbol', NO_PRICE);
  expect(text).toContain('export function total(item: Item): number {\n  return taxed(item.price);\n}');
  expect(text).not.toMatch(/bystander|neighbour|0\.2/);
  expect((await show('symbol', NO_PRICE, { symbolTokens: tokens - 1 })).tokens).toBeLessThan(tokens);
  expect((await show('symbol', NO_PRICE, { symbolTokens: 1 })).text).toBe(
    '--- src/cart.ts:6-6\n  return taxed(item.price);\n',
  );
});

test('symbol follows a test that the tsconfig leaves out into the code that it runs', async () => {
  await using view = await project.view();
  const anchor = { file: 'test/cart.test.mjs', line: 5, column: 1, code: 'test', message: '' };
  const text = formatExcerpts((await chooseContext('symbol', view, anchor)).excerpts);
  expect(text).toContain('return 0.2;');
  expect(text).not.toContain('neighbour');
  await expect(chooseContext('naive', view, { ...anchor, file: 'gone.ts' })).rejects.toThrow('no gone.ts');
});
