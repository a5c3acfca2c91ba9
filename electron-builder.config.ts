import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Arch, type Configuration } from 'electron-builder';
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
    // A game, under the GPL.
    '!examples/extensions/doom-overlay',
  ],
  jiti: ['lib/jiti.cjs', 'dist/{jiti,babel}.cjs'],
  '@silvia-odwyer/photon-node': ['*.{js,wasm}'],
  'quickjs-wasi': ['quickjs.wasm'],
};

const ripgrepFor = (arch: string): string => `@vscode/ripgrep-${process.platform}-${arch}`;

/** For a machine with nothing installed. The agent looks for them beside Pi. */
const PROGRAM_FILES = {
  npm: ['bin/*.js', 'lib/**', 'index.js'],
  // Named apart, since electron-builder leaves out a `node_modules` at the top of what it copies.
  'npm/node_modules': ['**', '!**/*.{map,d.ts,png,md}', '**/{LICENSE,LICENCE,license}.md', '!node-gyp/gyp'],
  [ripgrepFor('${arch}')]: ['bin/*'],
};

const PICTURE_TYPES = ['png', 'jpeg', 'gif', 'webp', 'avif', 'heic', 'heif', 'bmp', 'tiff', 'svg+xml'];

/** Whoever can answer in the feed's place can run code on every user's computer. */
function updateFeed(): string | undefined {
  const url = process.env.PINYON_UPDATE_FEED;
  if (!url) return undefined;
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (address?.protocol === 'https:' || address?.hostname === '127.0.0.1') return url;
  throw new Error(`PINYON_UPDATE_FEED must be an https address: ${url}`);
}

const electron = findElectron();
const feed = updateFeed();
// electron-builder makes no deb without one.
const homepage = process.env.PINYON_HOMEPAGE || (process.platform === 'linux' ? 'about:blank' : undefined);

export default {
  appId: 'app.pinyon.desktop',
  copyright: 'Copyright © The Pinyon authors',
  directories: { output: 'dist', buildResources: 'assets' },
  // Left to itself, electron-builder fetches the runtime of each architecture.
  electronDist: electron.official ? undefined : electron.folder,
  electronVersion: electron.version,
  icon: 'assets/icon.png',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  // Null, or electron-builder would guess a feed from the repository.
  publish: feed ? { provider: 'generic', url: feed } : null,
  // A version such as 1.0.0-beta would otherwise follow a beta.yml, and never hear of 1.0.0.
  detectUpdateChannel: false,
  extraMetadata: { homepage },
  // KaTeX offers each font in three formats, and Chromium takes the first.
  files: ['out/**', '!out/main/command.js', '!out/renderer/assets/KaTeX_*.{ttf,woff}'],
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
  afterPack({ packager, appOutDir, arch }) {
    const resources = packager.getResourcesDir(appOutDir);
    const ripgrep = ripgrepFor(Arch[arch]);
    if (!existsSync(path.join(resources, 'pi/node_modules', ripgrep)))
      throw new Error(`${ripgrep} is not installed: see docs/releasing.md`);
    writeFileSync(path.join(resources, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices());
    // Electron's own welcome app, which comes along with an unpacked runtime.
    rmSync(path.join(resources, 'default_app.asar'), { force: true });
  },
  linux: {
    target: ['AppImage', 'deb', 'tar.gz'],
    executableName: 'pinyon',
    icon: 'assets/icon.svg',
    category: 'Utility',
    maintainer: 'The Pinyon authors',
    synopsis: 'Chat with the Pi agent',
    syncDesktopName: true,
    mimeTypes: [...PICTURE_TYPES.map((type) => `image/${type}`), 'inode/directory'],
    desktop: { entry: { 'Comment[zh_CN]': 'Pi 智能体的桌面应用' } },
  },
  // Its default is --no-sandbox.
  appImage: { executableArgs: [] },
  deb: {
    packageCategory: 'utils',
    depends: ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2t64 | libasound2', 'libnotify4', 'xdg-utils'],
    recommends: [],
  },
  mac: {
    // Updates come from the zip.
    target: (['dmg', 'zip'] as const).map((target) => ({ target, arch: ['arm64', 'x64'] })),
    category: 'public.app-category.productivity',
    extendInfo: {
      CFBundleDocumentTypes: [
        {
          CFBundleTypeName: 'Picture or folder',
          CFBundleTypeRole: 'Viewer',
          LSHandlerRank: 'Alternate',
          LSItemContentTypes: ['public.image', 'public.folder'],
        },
      ],
    },
  },
  win: { target: 'nsis' },
  nsis: { include: 'assets/installer.nsh', installerLanguages: ['en_US', 'zh_CN'] },
} satisfies Configuration;
