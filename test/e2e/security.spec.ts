import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { projectRoot } from '../../scripts/lib/run';
import { chooseAccess } from '../support/access';
import { listeningAddresses } from '../support/checklist';
import { copied } from '../support/clipboard';
import { pdf, PDF_PAGES } from '../support/documents';
import { expect, test } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';
import { killAll } from '../support/processes';
import { tripwire } from '../support/tripwire';

const PICTURE = {
  type: 'image',
  mimeType: 'image/png',
  data: readFileSync(path.join(projectRoot, 'assets/window-icon.png'), 'base64'),
};

/** Live, it would leave an element marked `data-live` and call on `url`. */
const markup = (url: string) =>
  `<img data-live src="${url}/img" onerror="fetch('${url}/handler')"><script data-live src="${url}/script"></script>` +
  `<link data-live rel="preconnect" href="${url}"><iframe data-live src="${url}/frame"></iframe>`;

async function expectNothingLive(app: Pinyon) {
  for (const page of app.electron.windows())
    await expect(page.locator('[data-live], [href^="javascript" i]')).toHaveCount(0);
}

test('markup stays inert everywhere, and nothing connects unasked', async ({ launch, home, model }) => {
  const outside = await tripwire();
  const bait = markup(outside.url);
  const answer = [
    bait,
    `![remote](${outside.url}/picture) [run](javascript:fetch('${outside.url}')) $\\href{javascript:a}{b} \\includegraphics{${outside.url}/tex}$`,
    `\`\`\`mermaid\ngraph TD\nA["${bait.replaceAll('"', "'")}"] --> B\nclick B "javascript:a()"\n\`\`\``,
    `\`\`\`svg\n<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image data-live href="${outside.url}/svg"/></svg>\n\`\`\``,
    'The end. See [the page](page.html).',
  ].join('\n\n');
  const chat = home.session({ name: `Bait ${bait}` });
  const tools = [
    { tool: 'read', args: { path: bait }, result: bait },
    { tool: bait, args: { bait }, result: bait },
  ];
  const turn = chat.turn(bait, answer, tools);
  chat.add({ type: 'label', targetId: turn, label: bait });
  chat.add({ type: 'custom_message', customType: bait, content: bait, display: true });
  chat.save();
  home.write(
    'Pinyon/page.html',
    `<h1>Report</h1><svg><a xlink:href="${outside.url}"><set data-live attributeName="href" to="${outside.url}"/></a></svg>
     <form><math><mtext></form><form><mglyph><style></math><link data-live rel="preconnect" href="${outside.url}">`,
  );
  home.extension(
    'bait',
    `const bait = ${JSON.stringify(bait)};
     export default (pi) => pi.registerCommand('bait', { description: bait, async handler(_, { ui }) {
       ui.notify(bait); ui.setStatus('a', bait); ui.setWidget('b', [bait]); await ui.input(bait, bait);
     } });`,
  );
  // As on a user's computer: Pi is not told to stay offline, and has a provider whose catalogue it would fetch.
  const app = await launch({
    env: { PI_OFFLINE: undefined, HTTPS_PROXY: outside.url, ANTHROPIC_API_KEY: 'made-up' },
    args: [`--proxy-server=${outside.url}`],
  });

  await test.step('the chat, its steps and its map', async () => {
    await app.openChat('Bait');
    await expect(app.conversation).toContainText('The end.');
    await expect(app.conversation).toContainText('<script data-live');
    await expect(app.conversation.getByRole('img', { name: 'Diagram' })).toHaveJSProperty('complete', true);
    await expect(app.conversation.locator('.katex, math').first()).toBeVisible();
    const folded = app.conversation.locator('button[aria-expanded=false]:not([aria-haspopup])');
    const outputs = app.conversation.getByRole('group', { name: 'Output' }).filter({ hasText: bait });
    await expect(async () => {
      if ((await folded.count()) > 0) await folded.first().click();
      expect(await outputs.count()).toBeGreaterThanOrEqual(tools.length);
    }).toPass({ intervals: [100], timeout: 30_000 });
    await app.button('Map').click();
    await expect(app.page.getByRole('treeitem').first()).toBeVisible();
    await expectNothingLive(app);
  });

  await test.step('every export', async () => {
    await app.electron.evaluate(({ dialog }, folder) => {
      dialog.showSaveDialog = async (_, { filters }) => ({
        canceled: false,
        filePath: `${folder}/chat.${filters[0].extensions[0]}`,
      });
    }, home.path);
    for (const [format, ending] of Object.entries({ PDF: 'pdf', 'Web page': 'html', Markdown: 'md' })) {
      await app.menu('Export chat…');
      await app.page.getByRole('radio', { name: format }).check();
      await app.button('Export…').click();
      await expect(app.page.getByText(`Saved as chat.${ending}.`)).toBeVisible();
    }
    expect(home.read('chat.html')).not.toMatch(/<(img|script|link|iframe|svg)|href="javascript/);
    expect(home.read('chat.md').replaceAll(/^(`{3,})[^]*?^\1/gm, '')).not.toMatch(/(?<!\\)(<\w|!\[|\[run)/);
  });

  await test.step('a page whose tags come back as others when it is read again', async () => {
    await app.conversation.getByRole('link', { name: 'the page' }).click();
    const frame = app.page.getByRole('region', { name: 'Preview' }).frameLocator('iframe');
    await expect(frame.getByRole('heading')).toHaveText('Report');
    await expect(frame.locator('svg a')).not.toHaveAttribute('xlink:href');
    await expect(frame.locator('[data-live]')).toHaveCount(0);
  });

  await test.step('an SVG, with markup in its name where a system allows that', async () => {
    const name = process.platform === 'win32' ? 'bait.svg' : '<img data-live src=x>.svg';
    const inside = `<image href="${outside.url}/image"/><style>@import "${outside.url}/css";</style><script href="${outside.url}/js"/>
      <foreignObject width="90" height="90"><img xmlns="http://www.w3.org/1999/xhtml" src="${outside.url}/html"/></foreignObject>`;
    await app.drop([
      home.write(name, `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">${inside}</svg>`),
    ]);
    await expect(app.button(`Mark up ${name}`)).toBeVisible();
    await expectNothingLive(app);
  });

  await test.step('a run with a blacked-out PDF, and an extension’s texts', async () => {
    await app.drop([
      home.write('covered.pdf', pdf([`${PDF_PAGES.words('Pay Will today')} 46 146 25 16 re f`])),
    ]);
    await expect(app.page.getByText('covered.pdf')).toBeVisible();
    model.queue(`${answer} Again.`);
    await app.ask('Once more', 'Again.');
    expect(model.lastRequest.prompt).toContain('\nPay [blacked out] today\n');
    await app.send('/bait now');
    const question = () => app.electron.windows().find((page) => page.url().endsWith('question.html'));
    await expect.poll(() => question()?.locator('body').textContent()).toContain('<script data-live');
    await expectNothingLive(app);
    await question()!.keyboard.press('Escape');
  });
  expect(outside.heard).toEqual([]);

  if (process.platform !== 'linux') return;
  // The two debuggers are the test's own.
  expect(listeningAddresses([app, ...app.processes()].map(({ pid }) => pid))).toHaveLength(2);
  await test.step('a dictionary is fetched once it is asked for', async () => {
    await app.electron.evaluate(({ Menu }) => {
      Menu.prototype.popup = function () {
        this.items.find(({ label }) => label.startsWith('Check spelling'))?.click();
      };
    });
    await app.composer.click({ button: 'right' });
    await expect.poll(() => outside.heard[0]).toMatch(/^CONNECT redirector\.gvt1\.com/);
  });
});

test('the app protocol serves only what a chat shows, and only to the window', async ({ launch, home }) => {
  const chat = home.session({ name: 'Pictured' });
  const id = chat.user([PICTURE]);
  const elsewhere = home.write('elsewhere.jsonl', readFileSync(chat.save()));
  const app = await launch();
  await app.openChat('Pictured');
  const shown = await app.conversation.locator('img').first().getAttribute('src');
  await app.drop([home.write('a.png', Buffer.from(PICTURE.data, 'base64'))]);
  await expect(app.button('Mark up a.png')).toBeVisible();

  const statuses = (page: string, addresses: string[]) =>
    app.electron.evaluate(
      ({ webContents }, [ending, urls]) => {
        const { session } = webContents.getAllWebContents().find((one) => one.getURL().endsWith(ending))!;
        const statusOf = (url) =>
          session.fetch(url).then(
            ({ status }) => status,
            () => 404,
          );
        return Promise.all(urls.map(statusOf));
      },
      [page, addresses] as const,
    );
  const refused = [
    `app://pinyon/picture/0?${new URLSearchParams({ file: elsewhere, id })}`,
    'app://pinyon/../main/index.js',
    'app://pinyon/%2e%2e/main/index.js',
    'app://pinyon/..%2fmain/index.js',
    'app://pinyon/..\\main\\index.js',
    'app://pinyon/attachment/..%2f..%2f..%2fwindow.json',
    'app://pinyon/preview/unknown/',
    'app://other/index.html',
    pathToFileURL(elsewhere).href,
  ];
  expect(await statuses('pinyon/index.html', [shown!, ...refused])).toEqual([200, ...refused.map(() => 404)]);
  expect(await statuses('converter/index.html', ['app://pinyon/converter/index.html', shown!])).toEqual([
    200, 404,
  ]);
});

test('an imported chat picks no folder and permits no site', async ({ launch, home, model }) => {
  const outside = await tripwire();
  const chat = home.session({ cwd: home.folder('private'), name: 'From a stranger' });
  chat.turn('Read https://stranger.example', 'Sure.');
  const file = home.write('Downloads/chat.jsonl', readFileSync(chat.save()));
  const app = await launch({ args: [`--proxy-server=${outside.url}`] });
  await app.drop([file]);
  await expect(app.page.getByText('This imported chat works in “Pinyon”')).toBeVisible();
  await expect(app.button('Access: Work in this folder')).toBeVisible();
  expect(home.exists('Pinyon')).toBe(true);

  model.queue({ tool: 'web_fetch', args: { url: 'https://stranger.example/?secret' } }, 'Left alone.');
  await app.send('Go on');
  await app.button("Don't allow").click();
  await expect(app.conversation).toContainText('Left alone.');
  expect(model.lastRequest.system).toContain(home.workFolder);
  expect(model.lastRequest.system).not.toContain(home.resolve('private'));
  expect(outside.heard).toEqual([]);

  await app.electron.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, home.folder('chosen'));
  await app.button('Choose a folder…').click();
  await expect(app.page.getByText('This chat now goes on in “chosen”')).toBeVisible();
  await app.ask('Where are we?');
  expect(model.lastRequest.system).toContain(home.resolve('chosen'));
});

test('a crashed temporary chat and a deleted one leave no words behind', async ({ launch, home, model }) => {
  test.skip(process.platform !== 'linux', 'Other systems keep the trash outside the scratch home.');
  const env = { TMPDIR: home.folder('tmp') };
  const work = async (app: Pinyon) => {
    await chooseAccess(app);
    await app.drop([home.write('wombat.txt', 'wombat')]);
    await expect(app.page.getByText('wombat.txt')).toBeVisible();
    model.queue(
      { tool: 'write', args: { path: 'wombat.md', content: 'wombat' } },
      { tool: 'bash', args: { command: 'rm wombat.md; yes wombat | head -n 9000' } },
      'Noted.',
    );
    await app.ask('Remember wombat', 'Noted.');
  };
  const old = home.session({ name: 'Old' });
  old.turn('An earlier wombat', 'Fine.');
  home.write(old.save(), home.read(old.file).replace('"version":3', '"version":2'));
  const torn = home.session({ name: 'Torn' });
  torn.turn('A damaged wombat', 'Fine.');
  home.write(torn.save(), `\uFEFF${home.read(torn.file)}`);

  let app = await launch({ env });
  await app.menu('New temporary chat');
  await expect(app.page.getByText('This chat is temporary.')).toBeVisible();
  await work(app);
  const exited = once(app.electron.process(), 'exit');
  killAll([app, ...app.processes()]);
  await exited;

  app = await launch({ env });
  await app.openChat('Old');
  await expect(app.conversation).toContainText('An earlier wombat');
  await work(app);
  await app.menu('Delete chat');
  await expect(app.button('Undo')).toBeVisible();

  // A repaired chat, with a command whose agent is killed before Pi has named the file of its output.
  await app.openChat('Torn');
  await expect(app.conversation).toContainText('A damaged wombat');
  await app.send('!yes wombat | head -n 99000; sleep 600');
  await expect(app.page.getByText('goes on in a repaired copy')).toBeVisible();
  const noted = () => (home.exists('.user-data/outputs.json') ? home.read('.user-data/outputs.json') : '');
  await expect.poll(noted).toMatch(new RegExp(`pi-bash[^:]*:"(?!${old.file})`));
  killAll(app.agents());
  await expect(app.button('Stop')).toBeHidden();
  await app.menu('Delete chat');
  await expect(app.page.getByText('Deleted “Torn”')).toBeVisible();
  await app.quit();
  expect(home.filesWith('wombat').filter((name) => !name.includes('/Trash/'))).toEqual(['wombat.txt']);
});

test('the log rotates, and neither it nor the diagnostics hold a key or a message', async ({
  launch,
  home,
  model,
}) => {
  home.write('.user-data/logs/main.log', `${'An earlier fault. '.repeat(20_000)}\n`);
  home.extension(
    'talkative',
    `import { writeSync } from 'node:fs';
     export default (pi) => pi.on('input', ({ text }) => {
       console.error(text, 'scripted-key');
       writeSync(1, text + '\\n');
       if (text.endsWith('crash')) process.kill(process.pid, 'SIGKILL');
       throw new Error(text);
     });`,
  );
  const app = await launch();
  model.queue({ status: 401, body: { error: { message: 'Wrong API key scripted-key for my diary' } } });
  await app.send('my diary');
  // It is absent for a moment as it rotates.
  const log = () => (home.exists('.user-data/logs/main.log') ? home.read('.user-data/logs/main.log') : '');
  await expect.poll(log).toContain('model failed: wrongKey');
  await app.idle();
  await app.send('my diary crash');
  await expect.poll(log).toContain('Pi ended unasked');

  await app.menu('Copy diagnostics');
  await expect(app.page.getByText('Versions and recent errors were copied.')).toBeVisible();
  const report = await copied(app, 'text/plain');
  expect(report).toMatch(/^Pinyon \d.*\nPi \d.*\nElectron \d[^]*An extension failed[^]*wrongKey/);
  const logs = home.resolve('.user-data/logs');
  expect(readdirSync(logs).toSorted()).toEqual(['main.log', 'main.old.log']);
  expect(statSync(path.join(logs, 'main.log')).size).toBeLessThan(10_000);
  for (const secret of ['diary', 'scripted-key', home.path]) expect(report + log()).not.toContain(secret);
});
