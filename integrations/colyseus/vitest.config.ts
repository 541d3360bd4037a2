import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/*.test.ts'],
    setupFiles: ['test/own-folder.ts'],
    // Built code runs as Node loads it, so a test and its server share one copy of each package.
    server: { deps: { external: [/\/dist\//] } },
    // Most of a test is waiting for ticks and leases.
    maxWorkers: 3,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 25 } },
  },
});
