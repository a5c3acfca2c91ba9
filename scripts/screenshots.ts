import path from 'node:path';
import { openDisplay } from '../test/support/display';
import { ScratchHome } from '../test/support/home';
import { ScriptedModel } from '../test/support/model';
import { Pinyon } from '../test/support/pinyon';
import { BRANCHED_CHAT } from './demo/past-chats';
import { setUpDemo } from './demo/set-up';
import { build, prepareUnattended } from './lib/prepare';
import { fail, projectRoot } from './lib/run';

const SIZE = { width: 1200, height: 860 };
const QUESTION = 'Where did my money go in November?';
const image = (name: string) => path.join(projectRoot, 'docs/images', name);

prepareUnattended();
if ((await build()) !== 0) fail('The build failed.');
const closeDisplay = await openDisplay();
const model = await ScriptedModel.start();
const home = new ScratchHome();
// With no afterword, the answer fits in the window.
setUpDemo(home, model, '');

const app = await Pinyon.launch(home, { args: ['--force-device-scale-factor=2'] });
try {
  await app.resize(SIZE);
  await app.send(QUESTION);
  await app.conversation.getByRole('img', { name: /diagram/i }).waitFor();
  await app.stopButton.waitFor({ state: 'hidden' });
  await app.page.mouse.move(0, 0);
  await app.screenshots(image('chat'));

  await app.openChat(BRANCHED_CHAT);
  await app.button('Map').click();
  await app.page.getByRole('treeitem').first().waitFor();
  await app.page.mouse.move(0, 0);
  await app.screenshots(image('map'));
} finally {
  await app.dispose();
  await model.close();
  home.remove();
  closeDisplay();
}
