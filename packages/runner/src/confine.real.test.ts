import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { withRun } from '@vibegate/runs';
import { expect, test } from 'vitest';
import { tempFolder, writeFiles } from '../../../testing/folders.ts';
import { requireParts } from '../../../testing/real.ts';
import { baseSandbox, builderSandbox } from './confine.ts';
import { installPackages } from './install.ts';

const STORED = 'node_modules/.pnpm/dep@1/node_modules/dep';
const pnpmLinks = (library) => ({
  'starter/node_modules/cli': 'packages/cli',
  'packages/cli/node_modules/ui': library,
  'packages/cli/node_modules/utils': 'packages/utils',
  'packages/utils/node_modules/dep': STORED,
});
const hoistedLinks = (library) => ({
  'node_modules/ui': library,
  'node_modules/alias': library,
  'node_modules/cli': 'packages/cli',
  'node_modules/utils': 'packages/utils',
  'node_modules/dep': STORED,
});

test.for([
  ['pnpm', 'packages/ui', 'starter/node_modules', pnpmLinks],
  ['pnpm', '.', 'starter/node_modules', pnpmLinks],
  ['npm', 'packages/ui', 'node_modules', hoistedLinks],
  ['npm', '.', 'node_modules', hoistedLinks],
])(
  'in a workspace of %s with the library at "%s", a sibling program gets the packed library and never its source',
  async ([, library, modules, links], { skip }) => {
    requireParts(skip, 'bubblewrap');
    const repository = join(tempFolder(), 'my library');
    writeFiles(repository, {
      [`${library}/index.js`]: 'module.exports = "working tree";',
      [`${library}/source.ts`]: 'planted',
      'packages/cli/package.json': '{ "dependencies": { "ui": "*", "utils": "*" } }',
      'packages/cli/index.js': 'console.log(require("ui"), require("utils"));',
      'packages/utils/package.json': '{ "dependencies": { "dep": "*" } }',
      'packages/utils/index.js': 'module.exports = require("dep");',
      [`${STORED}/index.js`]: 'module.exports = "dep";',
    });
    for (const [path, target] of Object.entries(links(library))) {
      const link = join(repository, path);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(relative(dirname(link), join(repository, target)), link);
    }
    const [project, installed] = [tempFolder(), join(repository, modules)];
    const files = new Map([['index.js', Buffer.from('module.exports = "packed";')]]);
    installPackages(project, installed, { name: 'ui', files, programs: {}, dependencies: [] });

    const runsFolder = tempFolder();
    const base = baseSandbox({
      sandbox: { mode: 'required' },
      library: { repository, directory: library },
      runsFolder,
    });
    const print = async (line, target) => {
      const sandbox = builderSandbox(base, { installed, ...target });
      const exec = (run) => run.exec(line, { timeoutMs: 60_000 });
      return (await withRun({ root: runsFolder, kind: 'trial', sandbox }, exec)).output;
    };
    const readSource = `cat '${join(repository, library)}/source.ts' 2> /dev/null`;
    expect(await print(`node '${project}/node_modules/cli'; ${readSource}`, { project, library: 'ui' })).toBe(
      'packed dep',
    );

    const comparison = tempFolder();
    installPackages(comparison, installed, null);
    expect(await print(`echo tried; ${readSource}`, { project: comparison, library: null })).toBe('tried');
  },
);
