import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseBench, parseTuning } from './index.ts';

test.each([
  ['tuning-v1.json', parseTuning],
  ['bench-v1.json', parseBench],
])('%s opens whole, and a newer version is refused', (name, parse) => {
  const text = readFileSync(new URL(`testing/${name}`, import.meta.url), 'utf8');
  const stored = JSON.parse(text);
  expect(parse(text, name)).toMatchObject(stored);
  expect(() => parse(JSON.stringify({ ...stored, version: 2 }), name)).toThrow('Upgrade Vibegate');
});
