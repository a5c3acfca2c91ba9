import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Inside the checkout, not in node_modules, which several checkouts may share.
  cacheDir: 'test-results/.vite',
  test: {
    include: ['{locales,main,preload,renderer,rpc-bridge,scripts,test}/**/*.test.{ts,tsx}'],
    // Many of these start the real Pi, and a busy machine is not a failure.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    reporters: ['default', ['json', { outputFile: 'test-results/unit.json' }]],
  },
});
