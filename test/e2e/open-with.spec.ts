import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { findElectron, sandboxFlags } from '../../scripts/lib/electron';
import { projectRoot } from '../../scripts/lib/run';
import { expect, test } from '../support/fixtures';
import { bmp } from '../support/pictures';

test('"Open with" attaches a picture, and starts a chat in a folder', async ({ home, model, launch }) => {
  const picture = pathToFileURL(home.write('照片 #1.bmp', bmp(64))).href;
  // With no language set, as on a bare system, the converter is told of one that Intl does not know.
  const app = await launch({ args: [picture], env: { LANGUAGE: '' } });
  await expect(app.button('Mark up 照片 #1.bmp')).toBeVisible();
  await app.ask('What is this?');
  expect(model.lastRequest.images).toHaveLength(1);

  // A second start hands its folder, named from where it was started, to the running app.
  const folder = home.folder('Trips/My 旅行');
  const args = [projectRoot, ...home.flags, ...sandboxFlags, 'My 旅行'];
  const options = { cwd: home.resolve('Trips'), env: home.env, timeout: 30_000 };
  await promisify(execFile)(findElectron().executable, args, options);
  await expect(app.conversation.getByText('You said: What is this?')).toBeHidden();
  await app.ask('Where are we?');
  expect(model.lastRequest.system).toContain(folder);
  expect(model.lastRequest.images).toHaveLength(0);
});
