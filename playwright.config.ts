import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/e2e',
  // A busy machine is not a failure; speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // Only on Linux has each worker a display, and so a keyboard focus and a clipboard, of its own.
  workers: process.platform === 'linux' ? Math.min(4, Math.ceil(availableParallelism() / 2)) : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['json', { outputFile: 'test-results/e2e.json' }]],
});
