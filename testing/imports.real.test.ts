import { expect, test } from 'vitest';
import { readText } from './folders.ts';
import { findForbiddenImports, readAllowedImports, readImports } from './imports.ts';
import { requireParts, SHARED_DATA } from './real.ts';

test('the packages of the design exist, and import only what it allows', ({ skip }) => {
  requireParts(skip, 'sharedData');
  const allowed = readAllowedImports(readText(SHARED_DATA, '../design.md'));
  const imports = readImports();
  expect([...imports.keys()]).toEqual(expect.arrayContaining([...allowed.keys()]));

  // The app may import every package, including those that the design does not name.
  const designed = [...imports].filter(([name]) => allowed.has(name) && name !== 'apps/nightly');
  expect(findForbiddenImports(new Map(designed), allowed)).toEqual([]);
});
