import { defineConfig } from 'vitest/config';

const SYSTEM_TESTS = 'src/**/*.system.test.ts';

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    // Only a guard against hangs: no test asserts a time.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.{ts,tsx}'], exclude: [SYSTEM_TESTS] } },
      { extends: true, test: { name: 'system', include: [SYSTEM_TESTS], fileParallelism: false } },
    ],
  },
});
