import type { KnipConfig } from 'knip';

export default {
  entry: [
    'electron-builder.config.ts',
    'scripts/fpm-stand-in.ts',
    'test/release/*.ts',
    'test/bench/{host.cjs,probe.js,workloads/*.ts}',
    'test/support/agent-parent.ts',
    '**/*.test-d.ts',
  ],
  // A type that an exported function takes or gives may be exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Copied into the build or the package, or served to npm in tests.
  ignoreDependencies: [
    '@modelcontextprotocol/server-everything',
    '@vscode/ripgrep',
    'npm',
    'pi-prompt-template-model',
    'libheif-js',
  ],
  ignoreBinaries: [
    'mount',
    'openssl',
    'umount',
    'soffice',
    'rg',
    'micromamba',
    'dpkg-deb',
    'unshare',
    'xdotool',
    'Xvfb',
  ],
} satisfies KnipConfig;
