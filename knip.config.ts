import type { KnipConfig } from 'knip';

export default {
  entry: [
    'main/index.ts',
    'main/library/process.ts',
    'rpc-bridge/agent/entry.ts',
    'preload/index.ts',
    'electron-builder.config.ts',
    'test/bench/{host.cjs,probe.js,workloads/*.ts}',
    '**/*.test-d.ts',
  ],
} satisfies KnipConfig;
