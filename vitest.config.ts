import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './testing/slowest-first.ts';

export default defineConfig({
  ssr: { resolve: { conditions: ['@vibegate/source', 'node'] } },
  test: {
    // The tests often wait for git, the compiler, a server or a browser.
    maxWorkers: Math.ceil(availableParallelism() * 1.5),
    // No test replaces a module, and loading the packages again for each file is slow.
    isolate: false,
    unstubEnvs: true,
    env: {
      // Extra certificates slow the start of every Node process, so only commands that use the registry get them.
      NODE_EXTRA_CA_CERTS: '',
      REGISTRY_CA_CERTS: process.env['NODE_EXTRA_CA_CERTS'] ?? '',
      // The compiler is a Go program, and most of its runs here are too short to need their garbage collected.
      GOGC: '400',
    },
    sequence: { sequencer: SlowestFirst },
    tags: [{ name: 'thorough', description: 'Slow, and repeats on more inputs what another test covers.' }],
    // Limits only end a test that hangs, so they leave room for a slow or busy machine.
    expect: { poll: { timeout: 60_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,packages}/*/src/**/*.test.ts', 'testing/*.test.ts'],
          exclude: ['**/*.real.test.ts'],
          globalSetup: 'testing/bundle.ts',
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'real',
          include: ['{apps,packages}/*/src/**/*.real.test.ts', 'testing/*.real.test.ts'],
          globalSetup: 'testing/bundle.ts',
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
