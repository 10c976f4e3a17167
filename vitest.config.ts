import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './testing/slowest-first.ts';

export default defineConfig({
  ssr: { resolve: { conditions: ['@vibegate/source', 'node'] } },
  test: {
    // The tests mostly wait for git and the compiler, so no core needs to be kept free.
    maxWorkers: '100%',
    // No test replaces a module, and loading the packages again for each file is slow.
    isolate: false,
    unstubEnvs: true,
    // Extra certificates slow the start of every Node process, so only the tests that use the registry get them.
    env: { NODE_EXTRA_CA_CERTS: '', REGISTRY_CA_CERTS: process.env['NODE_EXTRA_CA_CERTS'] ?? '' },
    sequence: { sequencer: SlowestFirst },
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
          // These also wait for servers and browsers. Vitest wants another group for another number of workers.
          maxWorkers: Math.ceil(availableParallelism() * 1.5),
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
