import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves a core idle.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'node',
          include: ['test/*.test.ts'],
          testTimeout: 60_000,
          // Files share a worker, so that the engine is loaded and warmed up once.
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
          // Where this is set, reading certificates takes half the time of each run of the command.
          env: { NODE_EXTRA_CA_CERTS: '' },
        },
      },
      {
        test: {
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          // Generous, so that a busy machine fails nothing.
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 45_000 } },
          fileParallelism: false,
        },
      },
    ],
  },
});
