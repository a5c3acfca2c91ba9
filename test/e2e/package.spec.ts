import { execFile } from 'node:child_process';
import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { rootCertificates } from 'node:tls';
import { promisify } from 'node:util';
import { commandOf, projectRoot } from '../../scripts/lib/run';
import { closeSettings, INSTALLING, installPackage, PI_PACKAGE, test } from '../support/abilities';
import { chooseAccess } from '../support/access';
import { expect } from '../support/fixtures';
import { expectConfined } from '../support/checklist';
import { expectFusesToHold, letPlaywrightIn } from '../support/fuses';
import { openSettings } from '../support/settings';
import { expectToUpdate } from '../support/updates';

const run = promisify(execFile);

const LAYOUTS = {
  linux: { executable: 'pinyon', resources: 'resources' },
  win32: { executable: 'Pinyon.exe', resources: 'resources' },
  darwin: { executable: 'Pinyon.app/Contents/MacOS/Pinyon', resources: 'Pinyon.app/Contents/Resources' },
};

// TypeScript, so Pi needs jiti for it; and shrinking a picture needs photon.
const EXTENSION = `
import { readFileSync } from 'node:fs';
import { type ExtensionAPI, resizeImage } from '@earendil-works/pi-coding-agent';

export default function (pi: ExtensionAPI): void {
  pi.on('before_agent_start', async ({ systemPrompt }) => {
    const small = await resizeImage(readFileSync('icon.png'), 'image/png', { maxWidth: 40, maxHeight: 40 });
    return { systemPrompt: systemPrompt + ' The icon shrank to ' + small?.width + ' pixels.' };
  });
}`;

async function packageInto(destination: string, output: string) {
  const args = ['--dir', '--config', 'electron-builder.config.ts', `-c.directories.output=${output}`];
  await run(process.execPath, [commandOf('electron-builder'), ...args], { cwd: projectRoot });
  const unpacked = readdirSync(output).find((name) => /unpacked$|^mac/.test(name))!;
  cpSync(path.join(output, unpacked), destination, { recursive: true, verbatimSymlinks: true });
  rmSync(output, { recursive: true });
}

function bytesIn(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files.reduce((sum, { parentPath, name }) => sum + statSync(path.join(parentPath, name)).size, 0);
}

test('the package works outside the checkout, with every part of Pi', async ({
  home,
  model,
  launch,
  bareMachine,
}, testInfo) => {
  test.slow();
  const folder = home.resolve('My Apps/松');
  await packageInto(folder, testInfo.outputPath('dist'));
  const layout = LAYOUTS[process.platform];
  const executable = path.join(folder, layout.executable);
  const resources = path.join(folder, layout.resources);
  const pi = path.join(resources, 'pi/node_modules/@earendil-works/pi-coding-agent');

  expect(home.read(path.join(resources, 'THIRD-PARTY-NOTICES.txt'))).toMatch(
    /^react [\d.]+ \(MIT\)\n(.+\n)*\nMIT License/m,
  );

  expect(bytesIn(resources)).toBeLessThan(60_000_000);

  home.settings({ defaultTools: ['+codemode', '+grep'] });
  home.extension('shrink', EXTENSION);
  cpSync(path.join(projectRoot, 'assets/window-icon.png'), home.resolve('Pinyon/icon.png'));
  await test.step('the fuses', () => expectFusesToHold(executable, home));
  await letPlaywrightIn(executable);
  const certificates = home.write('extra.pem', rootCertificates.slice(0, 2).join('\n'));
  const app = await launch({ executable, env: { ...bareMachine, NODE_EXTRA_CA_CERTS: certificates } });

  await test.step('the four tools and a TypeScript extension', async () => {
    model.queue(
      { tool: 'write', args: { path: 'list.md', content: 'milk\n' } },
      { tool: 'edit', args: { path: 'list.md', edits: [{ oldText: 'milk', newText: 'pine nuts' }] } },
      [
        { tool: 'bash', args: { command: 'cat list.md' } },
        { tool: 'read', args: { path: path.join(pi, 'docs/rpc.md'), limit: 5 } },
      ],
      'The list is **ready**.',
    );
    await app.ask('Start a list', 'The list is ready.');
    expect(home.read('Pinyon/list.md')).toBe('pine nuts\n');
    expect(model.lastRequest.toolResults).toEqual([
      expect.stringContaining('pine nuts'),
      expect.stringContaining('# RPC'),
    ]);
    expect(model.lastRequest.system).toContain('The icon shrank to 40 pixels.');
    expect(model.lastRequest.system).toContain(path.join(pi, 'docs'));
    await expect(app.chats).toContainText('Start a list');
  });

  await test.step('the converter page', async () => {
    await app.drop([home.resolve('Pinyon/icon.png')]);
    await expect(app.button('Mark up icon.png')).toBeVisible();
    await app.ask('What is this?');
    expect(model.lastRequest.images).toHaveLength(1);
  });

  await test.step('codemode', async () => {
    model.queue({ tool: 'codemode', args: { code: 'return 1234 * 5' } }, 'Worked it out.');
    await app.ask('Multiply', 'Worked it out.');
    expect(model.lastRequest.toolResults[0]).toContain('6170');
  });

  await test.step('npm, npx, Node and ripgrep', async () => {
    const packages = await openSettings(app, 'Packages');
    await installPackage(packages, PI_PACKAGE);
    await expect(packages.getByRole('switch', { name: PI_PACKAGE })).toBeChecked(INSTALLING);
    await closeSettings(app);
    await chooseAccess(app);
    const command = 'echo "sum: 3" | npx -y yaml --json --single';
    model.queue(
      [
        { tool: 'bash', args: { command } },
        { tool: 'grep', args: { pattern: 'nuts' } },
      ],
      'Both ran.',
    );
    await app.ask('Use them', 'Both ran.');
    expect(model.lastRequest.toolResults).toEqual([
      expect.stringContaining('{"sum":3}'),
      'list.md:1: pine nuts',
    ]);
  });

  await test.step('extra certificates, whose variable a fuse deletes', async () => {
    if (process.platform !== 'linux') return;
    model.queue(
      { tool: 'bash', args: { command: 'node -p process.env.NODE_EXTRA_CA_CERTS' } },
      'Found them.',
    );
    await app.ask('Which certificates?', 'Found them.');
    expect(model.lastRequest.toolResults[0].trim()).toBe(certificates);
  });

  await test.step("Pi's own HTML export", async () => {
    const args = [
      path.join(pi, 'dist/bundle/cli.js'),
      '--export',
      home.sessionFiles()[0],
      home.resolve('chat.html'),
    ];
    await run(executable, args, { cwd: home.path, env: { ...home.env, ELECTRON_RUN_AS_NODE: '1' } });
    expect(home.read('chat.html')).toContain('<!DOCTYPE html>');
  });

  await test.step('no feed, no update controls', async () => {
    const general = await openSettings(app, 'General');
    await expect(general).toContainText('Appearance');
    await expect(general).not.toContainText(/update/i);
    await closeSettings(app);
  });

  await test.step('Electron’s security checklist', () => expectConfined(app));

  await test.step('an update waits for the user and for a working chat', async (step) => {
    step.skip(process.platform !== 'linux', 'Other systems take only a real installer.');
    await app.quit();
    await expectToUpdate({ home, model, resources, launch: (env) => launch({ executable, env }) });
  });
});
