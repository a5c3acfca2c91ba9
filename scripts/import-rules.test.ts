import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const PI = '@earendil-works/pi-coding-agent';
const PACKAGES = ['electron', 'node:fs', 'node:fs/promises', 'react', 'react-dom/client', PI];
const NODE = ['node:fs', 'node:fs/promises'];
const SHARED = ['preload/contract', 'rpc-bridge/protocol', 'locales'];

/** All that each folder may import, beside itself. */
const ALLOWED = {
  'renderer/app': [...SHARED, 'react', 'react-dom/client'],
  'main/chats': [...SHARED, ...NODE, 'electron', 'rpc-bridge'],
  preload: ['electron', 'preload/contract'],
  'preload/contract': SHARED,
  locales: SHARED,
  'rpc-bridge': [...NODE, 'rpc-bridge/protocol'],
  'rpc-bridge/agent': [...NODE, 'rpc-bridge', 'rpc-bridge/protocol'],
  'rpc-bridge/protocol': [],
};
const TARGETS = [...PACKAGES, ...Object.keys(ALLOWED), 'scripts', 'test/support'];

test('the linter refuses every import that goes against docs/architecture.md, and no other', () => {
  const root = mkdtempSync(join(tmpdir(), 'pinyon-imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { overrides, plugins } = JSON.parse(readFileSync('.oxlintrc.json', 'utf8'));
  writeFileSync(join(root, '.oxlintrc.json'), JSON.stringify({ overrides, plugins }));

  const imports = Object.keys(ALLOWED).flatMap((folder) =>
    TARGETS.filter((target) => target !== folder).map((target, index) => {
      const path = posix.relative(folder, `${target}/thing`).replace(/^(?!\.)/, './');
      const file = `${folder}/${index}.ts`;
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(
        join(root, file),
        `export { thing } from '${PACKAGES.includes(target) ? target : path}';`,
      );
      return { folder, target, file };
    }),
  );
  const oxlint = join(process.cwd(), 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: root, encoding: 'utf8' });
  const refused = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename));

  for (const [folder, allowed] of Object.entries(ALLOWED)) {
    const passed = imports.filter((each) => each.folder === folder && !refused.has(each.file));
    expect
      .soft(passed.map(({ target }) => target).sort(), folder)
      .toEqual(allowed.filter((target) => target !== folder).sort());
  }
});
