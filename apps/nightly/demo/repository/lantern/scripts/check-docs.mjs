import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';

for (const file of readdirSync(new URL('../src/', import.meta.url)).filter((name) => name.endsWith('.tsx'))) {
  const name = file.replace('.tsx', '');
  assert.ok(existsSync(new URL(`../docs/${name}.md`, import.meta.url)), `${name} has no docs page`);
}
