#!/usr/bin/env node
// The installed command. It explains the two ways in which an install can succeed and still not work.
const built = new URL('../dist/cli/apps/nightly/bin/vibegate.js', import.meta.url);
const [major, minor] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  refuse(`Vibegate needs Node 20.19 or later, but this is ${process.versions.node}. Run it on a newer Node.`);
} else if (process.getBuiltinModule?.('fs').existsSync(built) === false) {
  refuse(
    'This copy of Vibegate was installed without being built. An install from git needs npm, with scripts allowed. ' +
      'Install it again that way, or from the tarball that "pnpm pack:cli" makes.',
  );
} else await import(built.href);

function refuse(message) {
  console.error(`error: ${message}`);
  process.exitCode = 2;
}
