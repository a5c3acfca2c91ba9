import path from 'node:path';
import { openDisplay } from '../test/support/display';
import { ScratchHome } from '../test/support/home';
import { ScriptedModel } from '../test/support/model';
import { Pinyon } from '../test/support/pinyon';
import { BRANCHED_CHAT } from './demo/past-chats';
import { setUpDemo } from './demo/set-up';
import { build, prepareUnattended } from './lib/prepare';
import { fail, projectRoot } from './lib/run';

const SIZE = { width: 1200, height: 945 };
const QUESTION = 'Where did my money go in November?';
const image = (name: string) => path.join(projectRoot, 'docs/images', name);

prepareUnattended();
if ((await build()) !== 0) fail('The build failed.');
const closeDisplay = await openDisplay();
const model = await ScriptedModel.start();
const home = new ScratchHome();

async function launch(): Promise<Pinyon> {
  const app = await Pinyon.launch(home, { args: ['--force-device-scale-factor=2'] });
  await app.resize(SIZE);
  return app;
}

async function shoot({ page }: Pinyon, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: image(`${name}.png`), animations: 'disabled' });
}

let app = await launch();
try {
  await app.button('Enter a server address').waitFor();
  await shoot(app, 'welcome');
  await app.dispose();

  // With no afterword, the answer fits in the window.
  setUpDemo(home, model, '');
  app = await launch();
  await app.button('Model: Scripted Reasoning').waitFor();
  await app.send(QUESTION);
  await app.conversation.getByRole('img', { name: /diagram/i }).waitFor();
  await app.stopButton.waitFor({ state: 'hidden' });
  await app.page.mouse.move(0, 0);
  await app.screenshots(image('chat'));

  await app.button('Review').click();
  await app.page.getByText('Added up November').waitFor();
  await shoot(app, 'changes');
  await app.button('Close panel').click();

  await app.openChat('Letter about the heating');
  model.queue(
    ['Good news. I will remove it.', { tool: 'bash', args: { command: 'rm letter.md' } }],
    'It stays.',
  );
  await app.conversation.getByText('I saved it as').waitFor();
  await app.send('The heating works again, so delete the letter.');
  await app.button('Allow once').waitFor();
  await shoot(app, 'approval');
  await app.page.getByRole('button', { name: /^Don.t allow$/ }).click();
  await app.idle();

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
