import { expect, test } from 'vitest';
import { findCodePaths } from './code-paths.ts';

const FILES = new Map([['packages/a/package.json', '']]);

test.each([
  ['src/spec/x.js', [], 'code'],
  ['packages/a/src/test/x.js', [], 'code'],
  ['spec/x.js', [], 'test'],
  ['packages/a/tests/deep/x.js', [], 'test'],
  ['src/spec/x.test.js', [], 'test'],
  ['src/__tests__/x.js', [], 'test'],
  ['src/spec/x.js', ['src/spec'], 'test'],
  ['spec/x.js', ['!spec'], 'code'],
  ['src/api.spec.yaml', ['!**/*.yaml'], 'code'],
  ['src/x.spec.js', ['!**/*.yaml'], 'test'],
])('%s, with testFiles %j, counts as %s', (path, testFiles, kind) => {
  expect(findCodePaths({ root: '', command: '', testFiles }, [path], FILES)).toEqual(
    kind === 'code' ? [path] : [],
  );
});
