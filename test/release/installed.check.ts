import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import { projectRoot } from '../../scripts/lib/run';
import { hasSamples, samples } from '../support/pictures';
import { test } from './as-shipped';

const EXTENSION = `
import type { ExtensionAPI } from '@earendil-works/pi-coding-agent';
enum Mark { Loaded = ' The extension has loaded.' }
export default (pi: ExtensionAPI) =>
  pi.on('before_agent_start', ({ systemPrompt }) => ({ systemPrompt: systemPrompt + Mark.Loaded }));`;

const SERVER = `
const results = {
  initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'tide', version: '1' } },
  'tools/list': { tools: [{ name: 'next', description: 'The next tide', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }] },
  'tools/call': { content: [{ type: 'text', text: 'High water at noon' }] },
};
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} }));
});`;

const executable = process.env.PINYON_EXECUTABLE ?? '';
const isLinux = process.platform === 'linux';

test('the installed app works for a stranger with no Node', async ({ home, model, start }) => {
  expect(executable, 'PINYON_EXECUTABLE names the installed app').not.toBe('');
  home.settings({ defaultTools: ['+codemode'] });
  home.extension('mark', EXTENSION);
  const tide = { command: 'node', args: [home.write('tide.cjs', SERVER)] };
  home.write('.pi/agent/mcp.json', { mcpServers: { tide } });
  const picture = hasSamples ? `${samples}/images/IMG_5195.HEIC` : `${projectRoot}/assets/icon.png`;
  const name = `照片${path.extname(picture)}`;
  cpSync(picture, home.resolve(name));
  home.folder('Downloads');
  home.write('.config/user-dirs.dirs', 'XDG_DOWNLOAD_DIR="$HOME/Downloads"\n');
  const bin = home.folder('bin');
  if (process.platform !== 'win32') symlinkSync('/bin/sh', path.join(bin, 'sh'));
  const PATH = process.platform === 'win32' ? `${process.env.SYSTEMROOT}\\System32` : bin;
  const { page, ask } = await start(executable, [], { PATH });
  const button = (label: string) => page.getByRole('button', { name: label, exact: true });

  await test.step('a chat, with a TypeScript extension', async () => {
    await ask('Where do pine nuts grow?');
    expect(model.lastRequest.system).toContain('The extension has loaded.');
  });

  await test.step(`a dropped ${path.extname(picture)} picture`, async () => {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [home.resolve(name)], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
    await expect(button(`Mark up ${name}`)).toBeVisible();
    await ask('What is this?');
    expect(model.lastRequest.images).toHaveLength(1);
  });

  await test.step('codemode and an MCP server', async () => {
    const code = 'return [1234 * 5, await tools.mcp__tide__next({})]';
    model.queue({ tool: 'codemode', args: { code } }, 'Worked it out.');
    await ask('When is the tide?', 'Worked it out.');
    expect(model.lastRequest.toolResults[0]).toMatch(/6170[^]*High water at noon/);
  });

  await test.step('export, through the system’s own dialog', async (step) => {
    step.skip(!isLinux, 'Only xdotool can answer the dialog.');
    await page.keyboard.press('Control+K');
    await page.getByRole('option', { name: 'Export chat…' }).click();
    await page.getByRole('radio', { name: 'PDF' }).check();
    await button('Export…').click();
    const dialog = () =>
      String(spawnSync('xdotool', ['search', '--onlyvisible', '--name', '^Save']).stdout).trim();
    await expect.poll(dialog).not.toBe('');
    // Save is in the bottom corner, and takes no click until the folder has been listed.
    await expect(async () => {
      const geometry = String(spawnSync('xdotool', ['getwindowgeometry', dialog()]).stdout);
      const [, width, height] = /(\d+)x(\d+)/.exec(geometry) ?? [];
      const corner = [String(Number(width) - 45), String(Number(height) - 25)];
      if (width) spawnSync('xdotool', ['mousemove', '--window', dialog(), ...corner, 'click', '1']);
      await expect(page.getByText(/^Saved as /)).toBeVisible({ timeout: 2000 });
    }).toPass({ timeout: 30_000 });
    const [saved] = readdirSync(home.resolve('Downloads'));
    expect(home.read(`Downloads/${saved}`)).toMatch(/^%PDF/);
  });

  await test.step('search', async () => {
    await button('New chat').click();
    await page.getByRole('searchbox', { name: 'Search chats' }).fill('worked');
    await expect(page.getByRole('option')).toContainText(['Where do pine nuts grow?']);
  });
});
