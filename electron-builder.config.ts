import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Configuration } from 'electron-builder';
import { findElectron } from './scripts/lib/electron';
import { thirdPartyNotices } from './scripts/lib/notices';

const PI = '@earendil-works/pi-coding-agent';

/**
 * All that Pi loads at run time: a sixth of its installed size. A file missing here does not show in a plain
 * chat, so test/e2e/package.spec.ts uses each part.
 */
const PI_FILES = {
  [PI]: [
    'README.md',
    'dist/bundle/**',
    'dist/core/export-html/{template.*,vendor/**}',
    'dist/modes/interactive/theme/*.json',
    'docs/**',
    '!docs/images',
    'examples/**',
  ],
  jiti: ['lib/jiti.cjs', 'dist/{jiti,babel}.cjs'],
  '@silvia-odwyer/photon-node': ['*.{js,wasm}'],
  'quickjs-wasi': ['quickjs.wasm'],
};

/** For a machine with nothing installed. The agent looks for them beside Pi. */
const PROGRAM_FILES = {
  npm: ['bin/*.js', 'lib/**', 'index.js'],
  // Named apart, since electron-builder leaves out a `node_modules` at the top of what it copies.
  'npm/node_modules': ['**', '!**/*.{map,d.ts}'],
  [`@vscode/ripgrep-${process.platform}-${process.arch}`]: ['bin/*'],
};

const electron = findElectron();

export default {
  appId: 'app.pinyon.desktop',
  copyright: 'Copyright © The Pinyon authors',
  directories: { output: 'dist', buildResources: 'assets' },
  electronDist: electron.folder,
  electronVersion: electron.version,
  icon: 'assets/icon.png',
  files: ['out/**'],
  // libheif is under the LGPL, so a user must be able to replace it.
  asarUnpack: ['out/renderer/vendor/libheif/**'],
  // docs/security.md gives the reason for each.
  electronFuses: {
    runAsNode: true,
    enableCookieEncryption: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Changing a fuse breaks the signature without which Apple's processors run nothing.
    resetAdHocDarwinSignature: true,
  },
  // Everything but Pi is bundled into out/; false tells electron-builder to leave node_modules alone.
  beforeBuild: () => false,
  // Pi stands outside the archive, where the commands it runs can read its docs.
  extraResources: [
    ...Object.entries({ ...PI_FILES, ...PROGRAM_FILES }).map(([name, files]) => ({
      from: `node_modules/${name}`,
      to: `pi/node_modules/${name}`,
      filter: ['package.json', 'LICENSE*', ...files],
    })),
    // Pi's package has no licence file of its own.
    { from: 'assets/pi-license.txt', to: `pi/node_modules/${PI}/LICENSE` },
    'LICENSE',
  ],
  afterPack({ packager, appOutDir }) {
    const resources = packager.getResourcesDir(appOutDir);
    writeFileSync(path.join(resources, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices());
    // Electron's own welcome app, which comes along with an unpacked runtime.
    rmSync(path.join(resources, 'default_app.asar'), { force: true });
  },
  linux: { executableName: 'pinyon', category: 'Utility' },
  mac: { category: 'public.app-category.productivity' },
} satisfies Configuration;
