import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@vibegate/source', 'node'] } },
  test: {
    // The tests mostly wait for git and the compiler, so no core needs to be kept free.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,packages}/*/src/**/*.test.ts', 'testing/*.test.ts'],
          exclude: ['**/*.real.test.ts'],
          // No test replaces a module, and loading the packages again for each file is slow.
          isolate: false,
          unstubEnvs: true,
          // These tests use no network, and extra certificates slow the start of every Node process.
          env: { NODE_EXTRA_CA_CERTS: '' },
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'real',
          include: ['{apps,packages}/*/src/**/*.real.test.ts', 'testing/*.real.test.ts'],
          fileParallelism: false,
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
