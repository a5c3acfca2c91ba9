import { expect, onTestFinished, test } from 'vitest';
import { ScratchHome } from '../../test/support/home';
import { findMention } from './find-mention';

test.for([
  ['Shot 9.41 AM.png', 'Shot 9.41\u202fAM.png'],
  ['caf\u00e9.txt', 'cafe\u0301.txt'],
  ["~/Ada's.txt", 'Ada’s.txt'],
])('a link to %s finds the file as Pi does', async ([mention, name]) => {
  const home = new ScratchHome();
  onTestFinished(() => home.remove());
  home.write(name!, 'four');
  expect(await findMention(mention!, home.path, home.path)).toMatchObject({ bytes: 4 });
  expect(await findMention(`${mention}x`, home.path, home.path)).toBeNull();
});
