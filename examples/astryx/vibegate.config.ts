import type { Config } from '../../apps/nightly/src/index.ts';

export default {
  library: {
    package: '@astryxdesign/core',
    repository: '.vibegate/repository',
    directory: 'packages/core',
    // The published package is built already and ships no tests, so this only checks that every doc file loads.
    test: `node -e 'for (const file of fs.globSync("packages/core/src/**/*.doc.mjs")) import("./" + file)'`,
  },
  targets: [
    {
      name: 'astryx',
      subject: true,
      project: 'environments/astryx',
      nodeModules: 'node_modules',
      setup: 'astryx init',
      previewSetup: 'preview.tsx',
      guide: 'AGENTS.md',
      docs: { command: 'npx astryx', lookup: 'component {name}' },
    },
  ],
  prompts: 'prompts.json',
  repetitions: 2,
  concurrency: 6,
  agent: 'handoff',
  author: { name: 'Astryx nightly', email: 'nightly@example.com' },
  ledger: {
    overall: { columns: { Astryx: 'astryx', Baseline: 'baseline' } },
    dimensions: { heading: 'Astryx dimension breakdown' },
  },
} satisfies Config;
