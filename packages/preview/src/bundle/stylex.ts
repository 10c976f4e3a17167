import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { firstLine, NotMeasurableError } from '../not-measurable.ts';
import type { Project } from './project.ts';

export interface StylexCompiler {
  /** Leaves a file that does not use StyleX as it is. Lines keep their numbers. */
  readonly compile: (path: string, text: string) => Promise<string>;
  /** The styles of the files compiled so far. */
  readonly css: () => Promise<string>;
}

const USES_STYLEX = /from\s*['"]@stylexjs\/stylex['"]/;
const TIMEOUT_MS = 120_000;
const compiledSchema = z.object({ code: z.string(), rules: z.array(z.unknown()), css: z.string() });

const COMPILER = `
const { babel, plugin, root, path, text, rules: earlier } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
const { dirname, join, relative, resolve } = require('node:path');
// StyleX's own resolver reads the disk, where the attempt's files are not.
const resolution = {
  type: 'custom',
  filePathResolver: (specifier, importer) =>
    specifier.startsWith('.') ? resolve(dirname(importer), specifier) : require.resolve(specifier, { paths: [root] }),
  getCanonicalFilePath(file) {
    if (file.startsWith(root + '/') && !file.includes('/node_modules/')) {
      return relative(root, file).replace(/\\.[cm]?[jt]sx?$/, '');
    }
    let folder = dirname(file);
    while (!require('node:fs').existsSync(join(folder, 'package.json'))) folder = dirname(folder);
    return require(join(folder, 'package.json')).name + ':' + relative(folder, file);
  },
};
const loaded = require(plugin);
const stylex = loaded.default ?? loaded;
const { code, metadata } = require(babel).transformSync(text, {
  filename: path,
  babelrc: false,
  configFile: false,
  browserslistConfigFile: false,
  highlightCode: false,
  retainLines: true,
  parserOpts: { plugins: /\\.[cm]?ts$/.test(path) ? ['typescript'] : ['typescript', 'jsx'] },
  plugins: [[stylex, { runtimeInjection: false, unstable_moduleResolution: resolution }]],
});
const rules = [...earlier, ...metadata.stylex];
process.stdout.write(JSON.stringify({ code, rules, css: stylex.processStylexRules(rules, false) }));
`;

/** `stylex.create` throws unless it is compiled, so a page that uses it is compiled by the project's own StyleX. */
export function createStylexCompiler(project: Project): StylexCompiler {
  const byPath = new Map<string, Promise<string>>();
  // Each file is compiled after the last, since the order of the style sheet depends on all their rules.
  let last = Promise.resolve<z.infer<typeof compiledSchema>>({ code: '', rules: [], css: '' });
  return {
    async compile(path, text) {
      if (!USES_STYLEX.test(text)) return text;
      if (!byPath.has(path)) {
        last = last.then(({ rules }) => runCompiler(project, { path, text, rules }));
        byPath.set(
          path,
          last.then(({ code }) => code),
        );
      }
      return byPath.get(path) ?? text;
    },
    css: async () => (await last).css,
  };
}

async function runCompiler(project: Project, input: object): Promise<z.infer<typeof compiledSchema>> {
  const tools = findTools(project);
  // StyleX works out constant expressions, so its process can make no code from text, write nothing and start nothing.
  const flags = [
    '--disallow-code-generation-from-strings',
    process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
    ...outermost(project.folders).map((folder) => `--allow-fs-read=${folder}`),
    '--max-old-space-size=512',
    '--no-warnings',
  ];
  const running = promisify(execFile)(process.execPath, [...flags, '--eval', COMPILER], {
    cwd: project.root,
    env: {},
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
    maxBuffer: 32 * 1024 * 1024,
  });
  running.child.stdin
    ?.on('error', () => undefined)
    .end(JSON.stringify({ ...input, ...tools, root: project.root }));
  try {
    return compiledSchema.parse(JSON.parse((await running).stdout));
  } catch (error) {
    const said = /^\w*Error.*/m.exec((error as { stderr?: string }).stderr ?? '')?.[0] ?? 'it did not finish';
    throw new NotMeasurableError(`StyleX's compiler failed: ${said.replaceAll(`${project.root}/`, '')}`);
  }
}

function findTools({ root }: Project): { babel: string; plugin: string } {
  try {
    const plugin = createRequire(join(root, 'package.json')).resolve('@stylexjs/babel-plugin');
    return { plugin, babel: createRequire(plugin).resolve('@babel/core') };
  } catch (error) {
    throw new NotMeasurableError(
      `StyleX needs its compiler. Install @stylexjs/babel-plugin in the project. ${firstLine(error)}`,
    );
  }
}

/** A pnpm project has hundreds of folders, nearly all inside one. */
function outermost(folders: readonly string[]): string[] {
  return [...new Set(folders)].filter((folder) => !folders.some((other) => folder.startsWith(`${other}/`)));
}
