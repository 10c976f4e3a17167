#!/usr/bin/env node
const [first, ...rest] = process.argv.slice(2);

// Loading the commands takes longer than starting Node does, and the version needs none of them.
if (rest.length === 0 && (first === '--version' || first === '-V')) {
  const { readFileSync } = process.getBuiltinModule('fs');
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  process.stdout.write(`${version}\n`);
} else await import('../dist/main.js');
