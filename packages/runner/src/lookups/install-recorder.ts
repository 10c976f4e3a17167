import { mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { quoteForShell } from '@vibegate/runs/internal';
import { findEntry, type Entry } from './find-entry.ts';
import { INTERCEPTOR, ORIGINAL_PREFIX, RECORDER } from './programs.ts';

const WRAPPER = 'node_modules/.bin/library-docs';

/**
 * Has every call of the docs command logged in the folder of the run that made it. Call it once, on the agents' copy
 * of the starter project. It returns the command for the task to name, which is the same one wherever possible.
 */
export function installLookupRecorder(project: string, docsCommand: string): { command: string } {
  const root = realpathSync(project);
  const programs = makeOwnFolder(root, 'node_modules/.vibegate');
  writeFileSync(join(programs, 'record.cjs'), RECORDER, { flag: 'wx' });

  const entry = findEntry(root, docsCommand);
  if (entry === null) {
    makeOwnFolder(root, dirname(WRAPPER));
    const script = [
      '#!/bin/sh',
      `export PATH=${quoteForShell(join(root, dirname(WRAPPER)))}:"$PATH"`,
      `${startRecorder(join(root, WRAPPER), programs)} 4 /bin/sh -c ${quoteForShell(`${docsCommand.trim()} "$@"`)} /bin/sh "$@"`,
    ];
    rmSync(join(root, WRAPPER), { force: true });
    writeFileSync(join(root, WRAPPER), `${script.join('\n')}\n`, { mode: 0o755 });
    return { command: WRAPPER };
  }

  const { file } = entry;
  const { mode } = statSync(file);
  const original = ORIGINAL_PREFIX + basename(file);
  const source = readFileSync(file, 'utf8');
  if (entry.kind === 'javascript') {
    writeFileSync(join(programs, 'intercept.cjs'), INTERCEPTOR, { flag: 'wx' });
  }
  const shim =
    entry.kind === 'javascript'
      ? javaScriptShim(source, original, pathFrom(file, join(programs, 'intercept.cjs')))
      : shellShim(entry, source, original, startRecorder(file, programs));
  renameSync(file, join(dirname(file), original));
  writeFileSync(file, `${shim.join('\n')}\n`, { mode });
  return { command: docsCommand };
}

/** It passes on the original's exports, since other files may import the one that is also the program. */
function javaScriptShim(source: string, original: string, interceptor: string): string[] {
  const shebang = /^#!.*/.exec(source) ?? [];
  const interceptorUrl = JSON.stringify(interceptor);
  const originalUrl = JSON.stringify(`./${encodeURIComponent(original)}`);
  const isCommonJs = original.endsWith('.cjs');
  if (
    !isCommonJs &&
    /(^|[;}])\s*export(\s+(default|const|let|var|class|function|async)\b|\s*[{*])/m.test(source)
  ) {
    const hasDefault = /(^|[;}])\s*export(\s+default\b|\s*\{[^}]*\bdefault\s*[,}])/m.test(source);
    const exported = hasDefault ? ['*', '{ default }'] : ['*'];
    return [
      ...shebang,
      `import ${interceptorUrl};`,
      ...exported.map((what) => `export ${what} from ${originalUrl};`),
    ];
  }
  if (isCommonJs || (!original.endsWith('.mjs') && /\bmodule\.exports\b|^\s*exports\./m.test(source))) {
    const [first, second] = [interceptor, `./${original}`].map((path) => JSON.stringify(path));
    return [...shebang, `require(${first});`, `module.exports = require(${second});`];
  }
  // This reads the same as either kind of module.
  return [...shebang, `import(${interceptorUrl}).then(() => import(${originalUrl}));`];
}

function shellShim(
  entry: Entry & { kind: 'program' },
  source: string,
  original: string,
  record: string,
): string[] {
  const path = `"$(dirname -- "$0")"/${quoteForShell(original)}`;
  const shell = entry.shell ?? (source.startsWith('#!') || source.includes('\0') ? undefined : '/bin/sh');
  const program = shell === undefined ? [path] : [shell, path];
  return ['#!/bin/sh', `${record} ${program.length} ${program.join(' ')} "$@"`];
}

function startRecorder(shim: string, programs: string): string {
  const recorder = quoteForShell(pathFrom(shim, join(programs, 'record.cjs')));
  return `exec ${quoteForShell(process.execPath)} "$(dirname -- "$0")"/${recorder} "$0"`;
}

/** Relative, so that a shim is the same in every copy. The gate compares what agents see before and after a fix. */
function pathFrom(shim: string, file: string): string {
  return `./${relative(dirname(shim), file)}`;
}

function makeOwnFolder(root: string, path: string): string {
  let folder = root;
  for (const name of path.split('/')) {
    mkdirSync(join(folder, name), { recursive: true });
    folder = realpathSync(join(folder, name));
    if (!folder.startsWith(root + sep)) {
      throw new Error(
        `Look-ups cannot be recorded, because ${path} in the starter project leads to ${folder}. The setup command must leave it a folder, not a link.`,
      );
    }
  }
  return folder;
}
