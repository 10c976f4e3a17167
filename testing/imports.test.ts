import { expect, test } from 'vitest';
import { readText, ROOT } from './folders.ts';
import { findForbiddenImports, readAllowedImports, readImports } from './imports.ts';

const allowed = readAllowedImports(readText(ROOT, 'docs/architecture.md'));

test('every package is in the architecture table, and imports only what its row allows', () => {
  const imports = readImports();
  expect([...allowed.keys()].toSorted()).toEqual([...imports.keys()].toSorted());
  expect(imports.get('regress')).toEqual(['validation-gate']);
  expect(findForbiddenImports(imports, allowed)).toEqual([]);
});

test('an import from a later row, or by a package that stands alone, is found', () => {
  const imports = new Map([
    ['ledger', ['runs']],
    ['runner', ['agents', 'debugger']],
  ]);
  expect(findForbiddenImports(imports, allowed)).toEqual(['ledger imports runs', 'runner imports debugger']);
});
