import os from 'node:os';
import path from 'node:path';
import { ScratchHome } from '../test/support/home';
import { ScriptedModel } from '../test/support/model';
import { setUpDemo } from './demo/set-up';
import { prepareToOpen } from './lib/open-app';
import { build } from './lib/prepare';
import { fail } from './lib/run';

const open = prepareToOpen('npm run demo');
if ((await build()) !== 0) fail('The build failed.');
const model = await ScriptedModel.start();
const home = new ScratchHome();
try {
  setUpDemo(home, model);
  console.log(`Type anything. The demo lives in ${home.path}, which is deleted when you quit.`);
  process.exitCode = await open([...home.flags, ...process.argv.slice(2)], {
    // X looks for this in the home folder, which is about to change.
    XAUTHORITY: path.join(os.homedir(), '.Xauthority'),
    ...home.env,
    LANG: process.env.LANG ?? home.env.LANG,
  });
} finally {
  await model.close();
  home.remove();
}
