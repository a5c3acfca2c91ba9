import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';

/** Under `vendor/<name>`, each with its licence. libheif is LGPL, so it has to stay a replaceable file. */
const LIBRARIES = {
  libheif: ['libheif-js', 'libheif-wasm/libheif-bundle.mjs', 'libheif-wasm/LICENSE'],
  pdfjs: [
    'pdfjs-dist',
    // The other build needs the very newest Chromium, and silently drops embedded fonts on any before it.
    'legacy/build/pdf.min.mjs',
    'legacy/build/pdf.worker.min.mjs',
    'cmaps',
    'iccs',
    'standard_fonts',
    'wasm',
    'LICENSE',
  ],
  sheetjs: ['@e965/xlsx', 'xlsx.mjs', 'dist/cpexcel.full.mjs', 'LICENSE'],
  mammoth: ['mammoth', 'mammoth.browser.min.js', 'LICENSE'],
  jschardet: ['jschardet', 'dist/jschardet.esm.min.js', 'LICENSE'],
  ironcalc: ['@ironcalc/wasm', 'wasm.js', 'wasm_bg.wasm', 'snippets'],
} as const;

const UNUSED = /quickjs|nowasm/i;

/** Copies the converter's prebuilt decoders beside the pages, which is far quicker than bundling them. */
export function vendorPlugin(): Plugin {
  return {
    name: 'pinyon:vendor',
    async writeBundle({ dir = '' }) {
      const copies = Object.entries(LIBRARIES).flatMap(([name, [from, ...paths]]) =>
        paths.map((path) =>
          cp(join('node_modules', from, path), join(dir, 'vendor', name, basename(path)), {
            recursive: true,
            filter: (source) => !UNUSED.test(basename(source)),
          }),
        ),
      );
      await Promise.all(copies);
    },
  };
}
