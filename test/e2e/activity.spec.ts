import { chooseAccess } from '../support/access';
import { expect, test } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';

const row = (app: Pinyon, name: string | RegExp) => app.conversation.getByRole('button', { name });
const output = (app: Pinyon) => app.conversation.getByRole('group', { name: 'Output' });

test('a turn that writes, edits and runs a command reads as plain activity', async ({ app, model, home }) => {
  const edits = [{ oldText: 'Meet on Monday', newText: 'Meet on Friday\nBring <b>tea</b>\nBring cake' }];
  const command = String.raw`printf '10%%\r100%%\n\033[31mred alert\033[0m\n'; until [ -e go ]; do sleep 0.05; done; echo finished`;
  model.queue(
    { tool: 'write', args: { path: 'notes.md', content: '# Notes\nMeet on Monday\n' } },
    { tool: 'edit', args: { path: 'notes.md', edits } },
    { tool: 'read', args: { path: 'missing.csv' } },
    { tool: 'bash', args: { command } },
    'All done.',
  );
  await chooseAccess(app);
  await app.send('Take notes');

  await expect(row(app, /^Running a command/)).toBeVisible();
  await expect(output(app)).toHaveText('100%\nred alert');
  await expect(output(app).getByText('red alert')).toHaveCSS('color', /^oklch/);
  home.write('Pinyon/go', '');
  await expect(app.conversation).toContainText('All done.');
  await app.idle();
  expect(home.read('Pinyon/notes.md')).toContain('Friday');

  await expect(output(app)).toHaveCount(0);
  await row(app, 'Wrote notes.md, edited notes.md, ran a command +3 −1 1 failed').click();
  await row(app, /^Edited notes.md \+3 −1$/).click();
  const changes = app.conversation.getByRole('group', { name: 'Changes' });
  await expect(changes.locator('mark')).toHaveText(['Monday', 'Friday']);
  await expect(changes).toContainText('Bring <b>tea</b>');
  await row(app, 'Read missing.csv File not found').click();
  await row(app, /^Ran a command/).click();
  await expect(output(app)).toContainText(['no such file', 'finished']);
  await app.expectAccessible('[aria-label="Conversation"]');

  await app.button('New chat').click();
  await expect(changes).toHaveCount(0);
  await app.openChat('Take notes');
  await expect(changes).toContainText('Bring cake');
});

test('endless output stays bounded, and stopping it is no failure', async ({ app, model }) => {
  model.queue({ tool: 'bash', args: { command: 'while :; do seq 20000; sleep 0.1; done' } });
  await chooseAccess(app);
  await app.send('Count');
  await expect(row(app, 'Show earlier output')).toBeAttached();
  expect((await output(app).textContent())!.length).toBeLessThan(5000);
  await app.stopButton.click();
  await expect(row(app, /^Run a command.*Stopped$/)).toBeVisible();

  await app.idle();
  await app.send('!echo mine; exit 3');
  const card = app.conversation.getByRole('group', { name: 'Your command' });
  await expect(card).toContainText('Failed (code 3)');
  await expect(card.getByRole('group', { name: 'Output' })).toHaveText('mine');
});

test('other tools, scripts and extension messages get a general card', async ({ home, launch, model }) => {
  const dot =
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  home.settings({ defaultTools: ['read', 'codemode'] });
  home.write('Pinyon/budget.csv', 'rent,900\n');
  home.extension(
    'weather',
    `export default (pi) => {
      pi.registerTool({
        name: 'get_weather', label: 'Weather', description: 'The weather',
        parameters: { type: 'object', properties: { cityName: { type: 'string' } } },
        execute: async () => ({ content: [{ type: 'text', text: '<i>Sunny</i>' }, { type: 'image', mimeType: 'image/png', data: '${dot}' }] }),
      });
      pi.registerCommand('tip', { handler: async () => pi.sendMessage({ customType: 'travel-tip', content: 'Take **a hat**', display: true }) });
    };`,
  );
  const app = await launch();
  model.queue(
    { tool: 'get_weather', args: { cityName: 'Oslo' } },
    { tool: 'codemode', args: { code: 'return await tools.read({ path: "budget.csv" });' } },
    'Go ahead.',
  );
  await chooseAccess(app);
  await app.ask('Can I travel?', 'Go ahead.');
  await row(app, 'Used get weather, ran a script').click();
  await row(app, 'Used get weather Oslo').click();
  await expect(app.conversation.getByRole('term')).toHaveText('City name');
  await expect(output(app)).toHaveText('<i>Sunny</i>');
  await expect(app.button('View Picture 1').locator('img')).toHaveJSProperty('naturalWidth', 1);
  await row(app, /^Ran a script$/).click();
  await expect(row(app, 'Read budget.csv')).toBeVisible();

  await app.send('/tip now');
  await expect(app.conversation.getByRole('group', { name: 'Travel tip' }).locator('strong')).toHaveText(
    'a hat',
  );
});
