import { expect, test } from 'vitest';
import { AS_UTF8, latin1, tempFile, utf16 } from '../../../testing/saved-as.ts';
import { readPackageJson } from './read-package-json.ts';

const TEXT = '{\n  "author": "Zoë"\n}\n';

test.each(AS_UTF8)('a package.json with %s reads the same', (_, save) => {
  expect(readPackageJson(tempFile('package.json', save(TEXT)))).toEqual({ author: 'Zoë' });
});

test.each([
  ['UTF-16', utf16(TEXT), /it is UTF-16.*Save it as UTF-8/],
  ['an old code page', latin1(TEXT), /line 2 is neither UTF-8 nor UTF-16/],
  ['a comment', `// Ours\n${TEXT}`, /no comments/],
  ['a trailing comma', '{ "a": 1, }', /trailing commas/],
])('a package.json with %s is refused', (_, content, cause) => {
  expect(() => readPackageJson(tempFile('package.json', content))).toThrow(cause);
});
