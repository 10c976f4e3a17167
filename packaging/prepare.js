// npm runs this in its own clone when it installs Vibegate from git. Anywhere else it does nothing.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';

const { env } = process;
// npm sets the variable while it prepares a git dependency, and clones it into a folder of this name.
const isGitInstall = '_PACOTE_NO_PREPARE_' in env || basename(process.cwd()).startsWith('git-clone');
const isNpm = basename(env.npm_execpath ?? '').startsWith('npm');

// npm then links the clone, which it is about to delete, in place of the package that it is installing.
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';

// It comes here twice: after it installs the clone's packages, and before it packs the clone.
if (isGitInstall && isNpm && !existsSync('dist/cli')) {
  if (isGlobal) refuseGlobal();
  else build();
}

function refuseGlobal() {
  console.error(
    'npm cannot build a package from git during a global install. ' +
      'Run "npm pack" with the same URL, then "npm install --global" with the tarball that it writes.',
  );
  process.exitCode = 1;
}

function build() {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  const options = {
    stdio: 'inherit',
    // The user's flags arrive as variables, and these are about their project, not this clone.
    env: Object.fromEntries(
      Object.entries(env).filter(
        ([name]) => !/^(npm_config_(omit|only|production|workspaces?|dry_run)|NODE_ENV)$/i.test(name),
      ),
    ),
  };
  // npm knows nothing of the workspace or its lockfile.
  rmSync('node_modules', { recursive: true, force: true });
  // Without scripts, pnpm cannot start this one again.
  const install = ['install', '--prod', '--frozen-lockfile', '--ignore-scripts'];
  execFileSync('npx', ['--yes', packageManager, ...install], options);
  execFileSync(process.execPath, ['--import', 'tsx', 'packaging/build.ts'], options);
}
