import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, writeFiles, type Files } from '../../../../testing/folders.ts';

const UI: Files = {
  'package.json': JSON.stringify({
    name: 'ui',
    type: 'module',
    exports: { '.': './index.js', './*': './*.js' },
  }),
  'theme.js': `import { createContext } from 'react'; export const Theme = createContext(null);`,
  'index.js': `export * from './theme.js'; export * from './parts.js';`,
  'index.d.ts': `export function Table(props: { rows?: string[] }): any;`,
  // The root does not export this one, so it is built with the attempt.
  'Badge.js': `import { useContext } from 'react'; import { Theme } from './theme.js';
    export default function Badge() { return useContext(Theme).name; }`,
  'parts.js': `import { createElement as h, useEffect } from 'react';
    const Rows = ({ rows }) => rows.map((row) => h('p', { key: row }, row));
    export const Table = (props) => h('div', null, h(Rows, props));
    export const IconButton = ({ onPress }) => h('button', { onClick: () => onPress() }, h('svg', { width: 9, height: 9 }));
    export const Action = ({ onPress }) => h('button', { onClick: () => onPress() }, 'Act');
    export const Clock = ({ onTick }) => useEffect(() => void setInterval(() => onTick(), 9000), []);
    export function sum() { let total = 0; for (let n = 0; n < 1e8; n += 1) total += n; return total; }
    export function useToast() { throw new Error('No provider'); }`,
};

/** Makes a folder a project with React and a small library, `ui`, whose set-up is `setup.tsx`. */
export function writeUiProject(project: string): string {
  const compilerOptions = { jsx: 'react-jsx', module: 'preserve', types: [], paths: { '@/*': ['./src/*'] } };
  writeFiles(project, {
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'setup.tsx': `import { Theme } from 'ui';
      export default ({ children }) => <Theme value={{ name: 'Dusk' }}><header>Acme</header>{children}</Theme>;`,
  });
  mkdirSync(join(project, 'node_modules/ui'), { recursive: true });
  writeFiles(join(project, 'node_modules/ui'), UI);
  for (const name of ['react', 'react-dom']) {
    symlinkSync(realpathSync(join(ROOT, 'node_modules', name)), join(project, 'node_modules', name));
  }
  return project;
}
