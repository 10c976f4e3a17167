import type { Library } from '../read/read-library.ts';
import { installedRanges } from '../read/manifest.ts';
import { allOf, inFolder, word } from './shell.ts';

type Member = Library['workspace'][number];

/** Each runs at the repository's root. */
export interface Commands {
  /** For a fresh checkout. */
  readonly install: string;
  /** The same where nothing is compiled, so that only the types of the dependencies are wanted. */
  readonly installDependencies: string;
  /** Writes the types that are not committed, the library's and those of the packages of its workspace that it uses. */
  readonly compile: string | undefined;
  readonly test: string | undefined;
  /** The packages of its workspace that the library uses, directly or not. */
  readonly siblings: readonly Member[];
}

const BUILD_SCRIPTS = ['build', 'compile', 'prepack', 'prepare'];
const GIT_HOOKS = /husky|hook/i;
const NO_TEST = /^\s*(echo\b[^&;|]*(&&|;)?\s*)?(exit \d|true)?\s*$|--watch(All)?(\s|$)/;

export function planCommands(library: Library): Commands {
  const needed = inBuildOrder(library);
  const unbuilt = needed.filter(({ types }) => types !== 'committed');
  const top = library.workspace.find(({ folder }) => folder === library.installFolder);
  // Where the library has no script of its own, the workspace's builds them all.
  const isBuiltFromTop = unbuilt.some((each) => each.folder === library.folder && !findBuildScript(each));
  const builds = (isBuiltFromTop && top ? [top] : unbuilt).flatMap((each) => {
    const script = findBuildScript(each);
    return script === undefined ? [] : runScript(library, each, script);
  });
  return {
    install: planInstall(library, top, 'all'),
    installDependencies: planInstall(library, top, 'dependencies'),
    compile: allOf(...builds),
    test: planTest(library, top),
    siblings: needed.filter(({ folder }) => folder !== library.folder),
  };
}

function planInstall(
  { manager, workspace, installFolder }: Library,
  top: Member | undefined,
  wanted: 'all' | 'dependencies',
): string {
  // A fresh checkout may not reach Vibegate's tarball, would spend a minute on building it from git, and never uses it.
  const removals = workspace.flatMap(({ folder, manifest }) =>
    (['dependencies', 'devDependencies'] as const)
      .filter((field) => 'vibegate' in manifest[field])
      .map((field) => inFolder(folder, `npm pkg delete ${field}.vibegate`)),
  );
  const isFrozen = manager.hasLockfile && removals.length === 0;
  const install = {
    npm: manager.hasLockfile ? 'npm ci' : 'npm install',
    pnpm: `pnpm install --${isFrozen ? '' : 'no-'}frozen-lockfile`,
    yarn: manager.isBerry
      ? `yarn install --${isFrozen ? '' : 'no-'}immutable`
      : `yarn install${isFrozen ? ' --frozen-lockfile' : ''}`,
    bun: `bun install${isFrozen ? ' --frozen-lockfile' : ''}`,
  }[manager.name];
  // Git's hooks cannot be written in the sandbox, and a build that runs on install would run twice.
  const { prepare = '', postinstall } = top?.manifest.scripts ?? {};
  const skipsScripts =
    !manager.isBerry && !postinstall && (GIT_HOOKS.test(prepare) || /\bbuild\b/.test(prepare));
  const lean = { npm: '--omit=dev', pnpm: '--prod', yarn: '--production', bun: '--production' }[manager.name];
  const isLean = wanted === 'dependencies' && !manager.isBerry;
  const flags = [...(isLean ? [lean] : []), ...(isLean || skipsScripts ? ['--ignore-scripts'] : [])];
  return [...removals, inFolder(installFolder, [install, ...flags].join(' '))].join(' && ');
}

/** npm's placeholder tests nothing, and a watcher never ends. */
function planTest(library: Library, top: Member | undefined): string | undefined {
  const owner = [library, top].find((each) => !NO_TEST.test(each?.manifest.scripts['test'] ?? ''));
  return owner && library.hasTestFiles ? runScript(library, owner, 'test') : undefined;
}

function runScript({ manager }: Library, { folder }: Pick<Member, 'folder'>, script: string): string {
  return inFolder(
    folder,
    script === 'test' && manager.name !== 'bun'
      ? `${manager.name} test`
      : `${manager.name} run ${word(script)}`,
  );
}

function findBuildScript({ manifest: { scripts } }: Member): string | undefined {
  return BUILD_SCRIPTS.find(
    (name) => scripts[name] && (name !== 'prepare' || !GIT_HOOKS.test(scripts[name])),
  );
}

function inBuildOrder({ workspace, folder }: Library): Member[] {
  const seen = new Set<Member>();
  const visit = (member: Member): Member[] => {
    if (seen.has(member)) return [];
    seen.add(member);
    const uses = { ...member.manifest.peerDependencies, ...installedRanges(member.manifest) };
    return [...workspace.filter(({ manifest }) => (manifest.name ?? '') in uses).flatMap(visit), member];
  };
  return workspace.filter((each) => each.folder === folder).flatMap(visit);
}
