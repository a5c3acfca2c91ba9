import { BRANCHED_CHAT } from '../../scripts/demo/past-chats';
import { setUpDemo } from '../../scripts/demo/set-up';
import { expect, test } from '../support/fixtures';

test('the demo works on real files whatever is typed, and has past chats', async ({
  home,
  model,
  launch,
}) => {
  setUpDemo(home, model);
  home.write('Pinyon/expenses.csv', `${home.read('Pinyon/expenses.csv')}2026-11-30,Novel,Books,12\n`);
  const app = await launch();

  await app.ask('anything at all', 'whatever you type');
  await expect(app.conversation).toContainText('You spent 1852 in November');
  expect(home.read('Pinyon/summary.md')).toContain('| Books | 12 | 1% |');
  expect(home.read('Pinyon/notes.md')).toContain('Added up November: 1852 in all');

  await app.openChat(BRANCHED_CHAT);
  await expect(app.conversation).toContainText('Cable car to the ridge');
  await expect(app.conversation).not.toContainText('harbour town');
});
