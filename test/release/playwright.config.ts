import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

export default defineConfig({
  ...usual,
  testDir: '.',
  testMatch: '*.check.ts',
  outputDir: '../../test-results/release',
  reporter: 'list',
  workers: 1,
});
