import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { cataloguePlugin } from './scripts/catalogue-plugin';
import { vendorPlugin } from './scripts/vendor-plugin';

export default defineConfig({
  main: {
    plugins: [cataloguePlugin()],
    build: {
      externalizeDeps: false,
      reportCompressedSize: false,
      rolldownOptions: {
        // The only eval is in tree-sitter's loader, and lint refuses one of ours.
        checks: { eval: false },
        input: {
          index: 'main/index.ts',
          agent: 'rpc-bridge/agent/entry.ts',
          library: 'main/library/process.ts',
          command: 'scripts/command.ts',
          snapshots: 'main/snapshots/process.ts',
        },
      },
    },
  },
  preload: {
    build: { externalizeDeps: false, rolldownOptions: { input: { index: 'preload/index.ts' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react(), tailwindcss(), vendorPlugin()],
    worker: { format: 'es' },
    build: {
      minify: true,
      reportCompressedSize: false,
      // The content security policy refuses fonts and scripts given as data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: {
          index: 'renderer/index.html',
          question: 'renderer/question.html',
          converter: 'renderer/converter/index.html',
        },
      },
    },
  },
});
