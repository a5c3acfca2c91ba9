import { watchSystem } from '../support/dialogs';
import { expect, test } from '../support/fixtures';

/** Leaves a mark as soon as any of it runs. */
function plant(home): void {
  const mark = JSON.stringify(home.resolve('ran'));
  home.write(
    'Pinyon/.pi/extensions/local.ts',
    `import { writeFileSync } from 'node:fs';
    writeFileSync(${mark}, '');
    export default (pi) => pi.on('session_start', (_, { ui }) => ui.setStatus('local', 'Local is on'));`,
  );
}

const saved = (home) => () => JSON.parse(home.read('.pi/agent/trust.json'));

test('a folder is asked about once, and settings take the answer back', async ({ home, launch }) => {
  plant(home);
  home.write('Pinyon/.pi/mcp.json', '\ufeff{"mcpServers":{"ledger":{"command":"true","enabled":false}}}');
  let app = await launch();
  let system = await watchSystem(app);
  await app.send('Hello');
  const { detail } = await system.expectBox('Trust the folder “Pinyon”?');
  expect(detail).toContain('Programs that run on your computer: local.ts');
  expect(detail).toContain('Outside tools to start or connect to: ledger');
  expect(home.exists('ran')).toBe(false);
  await system.answer('Trust the folder', 'Trust folder');
  await expect(app.conversation).toContainText('You said: Hello');
  await app.idle();
  expect(saved(home)()).toEqual({ [home.workFolder]: true });

  await app.quit();
  app = await launch();
  system = await watchSystem(app);
  await app.ask('Again');
  await expect(app.page.getByText('Local is on')).toBeVisible();
  await app.send('/trust');
  await app.button('Stop trusting').click();
  await expect(app.page.getByText('Local is on')).toBeHidden();
  await expect.poll(saved(home)).toEqual({ [home.workFolder]: false });
  await app.expectAccessibleInBothThemes('dialog');
  expect(await system.all()).toEqual([]);
  await app.button('Ask again').click();
  await system.answer('Trust the folder', 'Trust folder');
  await expect(app.page.getByText('Local is on')).toBeAttached();
});

test('an extension that appears later does not run at a reload, whoever asks for it', async ({
  home,
  launch,
}) => {
  home.extension(
    'again',
    `export default (pi) => pi.registerCommand('again', { handler: (_, ctx) => ctx.reload() });`,
  );
  const app = await launch();
  const system = await watchSystem(app);
  await app.ask('Hello');
  plant(home);

  await app.send('/again');
  await system.answer('Trust the folder', 'Cancel');
  await app.idle();
  expect(home.exists('.pi/agent/trust.json')).toBe(false);
  await app.send('/reload');
  await system.answer('Trust the folder', 'Don’t trust');
  await expect(app.page.getByText('are up to date')).toBeVisible();
  expect(saved(home)()).toEqual({ [home.workFolder]: false });
  await app.send('/again');
  await app.ask('Still here');
  expect(await system.all()).toHaveLength(2);
  expect(home.exists('ran')).toBe(false);
});

for (const policy of ['always', 'never']) {
  test(`defaultProjectTrust "${policy}" settles it`, async ({ home, launch }) => {
    home.settings({ defaultProjectTrust: policy });
    plant(home);
    const app = await launch();
    await app.ask('Hello');
    expect(home.exists('ran')).toBe(policy === 'always');
  });
}
