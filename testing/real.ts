import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { findChromium } from './chromium.ts';
import { readText, ROOT, tempFolder } from './folders.ts';
import { findGitea } from './gitea.ts';

export const ASTRYX_EXAMPLE = join(ROOT, 'examples/astryx');
export const LIBRARIES = join(ROOT, 'testing/libraries');
export const AGENT_CLIS = join(ROOT, 'testing/agent-clis');
// The package's own entry would load every edition of the API.
export const OPENAPI_FILE = join(
  ROOT,
  'testing/openapi/node_modules/@octokit/openapi/generated/api.github.com.json',
);
export const ACTIONLINT = process.env['ACTIONLINT'] ?? 'actionlint';
export const SHARED_DATA = join(ROOT, '../shared/data');
export const ASTRYX_NODE = process.env['ASTRYX_NODE'] ?? process.execPath;
/** The environment of a command that uses the npm registry. */
export const REGISTRY_ENV = { NODE_EXTRA_CA_CERTS: process.env['REGISTRY_CA_CERTS'] };

const PARTS = {
  curl: { name: 'curl', isPresent: () => !execaSync('curl', ['--version'], { reject: false }).failed },
  actionlint: {
    name: "actionlint (put conda-forge's on PATH, or set ACTIONLINT to its path)",
    isPresent: () => !execaSync(ACTIONLINT, ['-version'], { reject: false }).failed,
  },
  agentClis: {
    name: 'the agent programs (run npm ci in testing/agent-clis)',
    isPresent: () => existsSync(join(AGENT_CLIS, 'node_modules')),
  },
  networkNamespace: {
    name: 'a network namespace with bubblewrap in it (Linux, with unshare, ip and bwrap)',
    isPresent() {
      const probe = 'ip link set lo up && bwrap --unshare-user --ro-bind / / true';
      return !execaSync('unshare', ['--map-root-user', '--net', 'sh', '-c', probe], { reject: false }).failed;
    },
  },
  astryx: {
    name: 'Astryx (run examples/astryx/setup.sh)',
    isPresent: () => existsSync(join(ASTRYX_EXAMPLE, '.vibegate/repository')),
  },
  astryxNode: {
    name: 'Node 22.13 or later (run on it, or set ASTRYX_NODE to its path)',
    isPresent() {
      const [major, minor] = execaSync(ASTRYX_NODE, ['-p', 'process.versions.node'])
        .stdout.split('.')
        .map(Number);
      return major * 1000 + minor >= 22_013;
    },
  },
  bubblewrap: {
    name: 'bubblewrap, with the right to make namespaces',
    isPresent: () =>
      execaSync(
        'bwrap',
        ['--unshare-user', '--unshare-pid', '--ro-bind', '/', '/', '--proc', '/proc', 'true'],
        {
          reject: false,
        },
      ).exitCode === 0,
  },
  smallDisk: {
    name: 'a small disk to fill (bubblewrap with --size, and the right to make namespaces)',
    isPresent: () =>
      !execaSync('bwrap', ['--dev-bind', '/', '/', '--size', '4096', '--tmpfs', '/tmp', 'true'], {
        reject: false,
      }).failed,
  },
  procfs: { name: "Linux's /proc", isPresent: () => existsSync('/proc/self/cwd') },
  chromium: { name: 'Chromium, on PATH', isPresent: () => findChromium() !== undefined },
  gitea: {
    name: "Gitea (put conda-forge's on PATH, or set GITEA to its path)",
    isPresent: () => findGitea() !== undefined,
  },
  jq: { name: 'jq', isPresent: () => !execaSync('jq', ['--version'], { reject: false }).failed },
  openapi: {
    name: "GitHub's API description (run npm ci in testing/openapi)",
    isPresent: () => existsSync(OPENAPI_FILE),
  },
  libraries: {
    name: 'the test libraries (run npm ci in testing/libraries)',
    isPresent: () => existsSync(join(LIBRARIES, 'node_modules')),
  },
  sharedData: { name: 'the test data in ../shared/data', isPresent: () => existsSync(SHARED_DATA) },
};

/** A missing part is a named skip, and under CI a failure unless `VIBEGATE_OPTIONAL_PARTS` lists it. */
export function requireParts(skip: (note: string) => never, ...parts: (keyof typeof PARTS)[]) {
  const missing = parts.filter((part) => !PARTS[part].isPresent());
  if (missing.length === 0) return;
  const note = `Needs ${missing.map((part) => PARTS[part].name).join(' and ')}`;
  const optional = process.env['VIBEGATE_OPTIONAL_PARTS']?.split(',') ?? [];
  if (process.env['CI'] === 'true' && missing.some((part) => !optional.includes(part))) throw new Error(note);
  skip(note);
}

/** A project with Astryx 0.7.17, for one test. `LIBRARIES` is the one with 0.1.2. */
export function astryxProject() {
  const project = tempFolder({ 'tsconfig.json': readText(LIBRARIES, 'tsconfig.json') });
  symlinkSync(join(ASTRYX_EXAMPLE, 'node_modules'), join(project, 'node_modules'));
  return project;
}
