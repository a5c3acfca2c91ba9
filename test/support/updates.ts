import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { expect } from './expect';
import type { ScratchHome } from './home';
import type { ScriptedModel } from './model';
import type { Pinyon } from './pinyon';
import { Gate } from './replies';
import { openSettings } from './settings';

/** Stands for the next AppImage, and leaves a mark unless it would be turned away as a second copy. */
const NEW_APP = '#!/bin/sh\n[ -L "$HOME/.user-data/SingletonLock" ] || echo > "$HOME/new-version-ran"\n';

async function startFeed() {
  const feed = { version: '', download: NEW_APP, requests: [] as IncomingHttpHeaders[] };
  const server = createServer(({ url = '', headers }, response) => {
    feed.requests.push(headers);
    if (!feed.version) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    if (!url.includes('.yml')) return response.end(feed.download);
    const sha512 = createHash('sha512').update(NEW_APP).digest('base64');
    const files = [{ url: 'Pinyon.AppImage', sha512, size: NEW_APP.length }];
    return response.end(JSON.stringify({ version: feed.version, files }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(feed, { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
}

interface Packaged {
  home: ScratchHome;
  model: ScriptedModel;
  resources: string;
  launch: (env: Record<string, string>) => Promise<Pinyon>;
}

/** Gives a packaged Linux app a feed, and takes it through an update as an AppImage. */
export async function expectToUpdate({ home, model, resources, launch }: Packaged): Promise<void> {
  const feed = await startFeed();
  home.write(`${resources}/app-update.yml`, { provider: 'generic', url: feed.url });
  const appImage = home.write('Pinyon.AppImage', 'the old version');
  const app = await launch({ APPIMAGE: appImage, APPDIR: dirname(resources) });

  const settings = await openSettings(app, 'General');
  await settings.getByRole('switch', { name: 'Get updates automatically' }).click();
  const check = async (answer: string, change: Partial<typeof feed>) => {
    Object.assign(feed, change);
    await app.button('Check for updates').click();
    await expect(settings).toContainText(answer);
  };
  await check('did not answer', {});
  await check('This is the newest version.', { version: '0.0.1' });
  await check('did not arrive whole', { version: '99.0.0', download: 'something else' });
  await check('Version 99.0.0 is ready.', { download: NEW_APP });
  expect(feed.requests.filter((headers) => headers['x-user-staging-id'])).toEqual([]);
  await app.expectAccessibleInBothThemes('dialog');
  await app.page.keyboard.press('Escape');

  const gate = new Gate();
  model.queue([{ text: 'Half, ' }, gate, { text: 'and the rest.' }]);
  await app.send('Work');
  await gate.reached;
  await expect(app.button('Restart to update')).toBeDisabled();
  gate.release();
  await expect(app.conversation).toContainText('and the rest.');
  expect(home.read(appImage)).toBe('the old version');

  await app.button('Restart to update').click();
  await expect.poll(() => home.exists('new-version-ran')).toBe(true);
  expect(home.read(appImage)).toBe(NEW_APP);
}
