import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import {
  AS_JSON,
  AS_TEXT,
  AS_UTF8,
  latin1,
  tempFile,
  unmarkedUtf16,
  utf16,
} from '../../../../testing/saved-as.ts';
import { loadPrompts } from './load-prompts.ts';
import { readDataFile } from './read-data-file.ts';

const PROMPTS = [
  {
    id: 'menu',
    category: 'forms',
    prompt: 'Build a café menu.\nList "Thé".',
    probe: [{ see: ['Thé', '$20'] }],
  },
];
const JSON_TEXT = JSON.stringify(PROMPTS, null, 2);
const MODULE_TEXT = `export default ${JSON_TEXT};`;
const FORMATS = [
  ['json', JSON_TEXT, AS_JSON],
  ['yaml', stringify(PROMPTS), AS_TEXT],
  ['ts', MODULE_TEXT, AS_UTF8],
] as const;

test.each(
  FORMATS.flatMap(([extension, text, ways]) => ways.map(([way, save]) => [extension, way, save(text)])),
)('prompts and their probes in a .%s file with %s read the same', async (extension, _, bytes) => {
  expect(await loadPrompts(tempFile(`mes idées.${extension}`, bytes), 'config')).toEqual(PROMPTS);
});

const doubling = Array.from({ length: 20 }, (_, n) => `- &a${n + 1} [*a${n}, *a${n}]\n`).join('');

test.each([
  ['a.json', 'it is empty', ' \n'],
  ['a.yaml', 'it is empty', '\uFEFF'],
  ['a.json', 'line 5 is neither UTF-8 nor UTF-16', latin1(JSON_TEXT)],
  ['a.yaml', 'UTF-16 with no byte order mark', unmarkedUtf16('a: b')],
  ['a.ts', 'UTF-16, which Node cannot load', utf16(MODULE_TEXT)],
  ['what?.ts', 'a path with "?" in it', MODULE_TEXT],
  ['a.json', 'a curly quote on line 2', '{\n“a”: 1}'],
  ['a.json', 'a no-break space on line 1', '{"a":\u00A01}'],
  ['a.json', 'a backtick on line 1', '```json\n{}\n```'],
  ['a.yaml', 'has a no-break space', '- id:\u00A0a\n  prompt: b'],
  ['a.yaml', 'is a Markdown code fence', '```yaml\nprompts:\n  - id: a\n```'],
  ['a.yaml', 'the key "id" is repeated on line 3', '- id: a\n  prompt: b\n  "id": c'],
  ['a.json', 'over the limit of 4 MB', Buffer.alloc(4_000_001)],
  ['a.json', 'nested more than 100 deep', '['.repeat(101)],
  ['a.yaml', 'nested more than 100 deep', '['.repeat(200)],
  ['a.json', 'more than 100000 values', `[${'0,'.repeat(100_000)}]`],
  ['a.yaml', 'more than 200000 lines', `${'\n'.repeat(200_000)}a`],
  ['a.yaml', 'values, with its aliases written out', `- &a0 x\n${doubling}`],
])('%s is refused with: %s', async (name, cause, content) => {
  await expect(readDataFile(tempFile(name, content))).rejects.toThrow(cause);
});

test('a merged YAML key may be given again', async () => {
  const file = tempFile('a.yaml', '- &a { id: a, prompt: b }\n- { <<: *a, id: c }');
  expect(await readDataFile(file)).toMatchObject([{ id: 'a' }, { id: 'c', prompt: 'b' }]);
});

test('of a fault in every prompt, the first twenty are shown', async () => {
  const prompts = Array.from({ length: 50 }, (_, index) => ({ id: `p${index}` }));
  await expect(loadPrompts(prompts, 'config')).rejects.toThrow(/\[19\]\.prompt\nThere are 30 more\.$/);
});
