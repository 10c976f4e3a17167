#!/usr/bin/env node
// The installed command. As CommonJS it runs on a Node that is too old, and gives the version before the module loader starts.
const { existsSync } = require('fs');
const { join } = require('path');

const MAIN = '../dist/cli/apps/nightly/dist/main.js';
const [major, minor] = process.versions.node.split('.').map(Number);
const args = process.argv.slice(2);

if (major < 20 || (major === 20 && minor < 19)) {
  refuse(`Vibegate needs Node 20.19 or later, but this is ${process.versions.node}. Run it on a newer Node.`);
} else if (!existsSync(join(__dirname, MAIN))) {
  refuse(
    'This copy of Vibegate was installed without being built. An install from git needs npm, with scripts allowed. ' +
      'Install it again that way, or from the tarball that "pnpm pack:cli" makes.',
  );
} else if (args.length === 1 && ['--version', '-V'].includes(args[0])) {
  process.stdout.write(`${require('../package.json').version}\n`);
} else void import(MAIN);

function refuse(message) {
  console.error(`error: ${message}`);
  process.exitCode = 2;
}
