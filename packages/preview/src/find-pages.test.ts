import { expect, test } from 'vitest';
import { tempFolder } from '../../../testing/folders.ts';
import { findPages } from './find-pages.ts';

test('a part of a page is no page, and files that import each other both are', () => {
  const project = tempFolder({ 'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./*"] } }, }' });
  const files = {
    'shop.tsx': `import { Row } from '@/parts';`,
    'parts/index.ts': `export * from './row.js';`,
    'parts/row.tsx': '',
    'shop.test.tsx': `import './shop';`,
    'a.tsx': `import './b';`,
    'b.tsx': `import './a';`,
  };
  expect(findPages(project, tempFolder(files), Object.keys(files))).toEqual(['shop.tsx', 'a.tsx', 'b.tsx']);
});

test('a page is still one when another imports only its types, or has the import commented out', () => {
  const files = {
    'a.tsx': `import type {\n  User,\n} from './b';\n// import C from './c';`,
    'b.tsx': '',
    'c.tsx': '',
  };
  const folder = tempFolder(files);
  expect(findPages(folder, folder, Object.keys(files))).toEqual(Object.keys(files));
});
