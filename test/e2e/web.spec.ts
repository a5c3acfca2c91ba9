import fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chooseAccess } from '../support/access';
import { pdf, PDF_PAGES } from '../support/documents';
import { test as base, expect } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';
import { openSettings } from '../support/settings';
import { runTools, toolResults } from '../support/tool-calls';

const PAGE = `<!doctype html><title>Café hours</title><base href="/shop/"><nav>Menu of links</nav><script>secret()</script>
<main><h1>Opening hours</h1><p>The café opens at <b>nine</b>. <a href="map">Map</a></p>
<table><tr><th>Day<th>Until<tr><td rowspan=2>Monday<td>17:00<tr><td>22:00</table>
<p>Tea <del>$20</del>$15 for 10<sup>3</sup> leaves</p></main>`;

/** A web site on loopback. It is also the app's proxy, so that it can stand in for public sites. */
const test = base.extend<{ site: { origin: string; hits: string[]; args: string[] } }>({
  async site({}, use) {
    const hits: string[] = [];
    const server = createServer((request, response) => {
      const { pathname, searchParams, host } = new URL(request.url!, `http://${request.headers.host}`);
      const send = (type: string, body: string | Buffer) =>
        response.writeHead(200, { 'content-type': type }).end(body);
      const signIn = request.headers['proxy-authorization'];
      if (host === 'guarded.example' && signIn !== `Basic ${btoa('ann:p@ss')}`)
        return void response.writeHead(407, { 'proxy-authenticate': 'Basic realm="proxy"' }).end();
      hits.push(host + pathname);
      if (pathname === '/go') response.writeHead(302, { location: searchParams.get('to') ?? '/go' }).end();
      else if (pathname === '/paper')
        send('application/octet-stream', pdf([PDF_PAGES.words('Results of the study')]));
      else if (pathname === '/long') send('text/plain', `${'A line of text.\n'.repeat(2000)}The end.`);
      else if (pathname === '/article')
        send(
          'text/html',
          `<div class="sidebar">Buy now</div><article>${`<p>${'The tea, they say, is good. '.repeat(20)}<a href="/tea">More</a></p>`.repeat(4)}<h2 class="header">Care</h2><aside>It is hot.</aside><p class="byline">By Ann</p></article>`,
        );
      else if (pathname === '/huge') send('text/plain', Buffer.alloc(31 * 1024 * 1024));
      else if (pathname === '/missing') response.writeHead(404).end();
      else if (pathname === '/search')
        send(
          'application/json',
          JSON.stringify({
            results: [
              { title: `On ${searchParams.get('q')}`, url: 'http://cafe.example/', content: 'Open daily' },
            ],
          }),
        );
      else if (pathname !== '/never') send('text/html; charset=iso-8859-1', Buffer.from(PAGE, 'latin1'));
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const names = 'MAP inside.example 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
    await use({ origin, hits, args: [`--proxy-server=${origin}`, `--host-resolver-rules=${names}`] });
    server.closeAllConnections();
    server.close();
  },
});

const cardOf = (app: Pinyon) => app.page.getByRole('region', { name: 'Pi asks for your approval' });
const fetching = (url: string) => ({ tool: 'web_fetch', args: { url } });

test('a named site is read unasked, another asks once, and a private address asks every time', async ({
  site,
  launch,
  model,
}) => {
  const app = await launch({ args: site.args });
  const card = cardOf(app);
  const [page] = await runTools(
    app,
    model,
    [['web_fetch', { url: 'http://www.cafe.example/hours' }]],
    'When does cafe.example open?',
  );
  expect(page).toContain('Title: Café hours');
  expect(page).toContain('The café opens at **nine**. [Map](http://www.cafe.example/shop/map)');
  expect(page).toContain('| Monday | 17:00 |\n|  | 22:00 |');
  expect(page).toContain('Tea ~~$20~~$15 for 10^3 leaves');
  expect(page).not.toMatch(/secret|Menu of links/);
  await expect(app.conversation).toContainText('Visited cafe.example');

  model.queue(
    [fetching('http://other.example/a?with=data'), fetching('http://other.example/b')],
    fetching('http://other.example/c'),
    'Read thrice.',
  );
  await app.send('Look elsewhere');
  await expect(card).toContainText('http://other.example/a?with=data');
  await expect(app.conversation).toContainText(/Visit other\.example\s*Waiting/);
  await expect(app.conversation).not.toContainText('Visiting');
  await app.expectAccessibleInBothThemes();
  expect(site.hits.join()).not.toContain('other.example');
  await app.button('Allow once').click();
  await expect(app.conversation).toContainText('Read thrice.');
  await app.idle();

  await chooseAccess(app, 'Full access');
  const inward = fetching(`http://cafe.example/go?to=${site.origin}/router`);
  model.queue(inward, inward, fetching('http://inside.example/'), 'Not again.');
  await app.send(`Try ${site.origin} and inside.example`);
  await expect(card).toContainText('on this computer or a private network');
  await expect(card).toContainText('cafe.example sent Pi on');
  await app.button('Allow once').click();
  await expect.poll(() => site.hits.filter((hit) => hit.endsWith('/go'))).toHaveLength(2);
  await app.button("Don't allow").click();
  await expect(card).toContainText('Visit inside.example, on this computer');
  await app.button("Don't allow").click();
  await expect(app.conversation).toContainText('Not again.');
  expect(site.hits.filter((hit) => /router|inside/.test(hit))).toHaveLength(1);
  expect(toolResults(model).at(-1)).toContain('The user did not allow this');
});

test('through the proxy of Settings, PDFs and long pages are read, within limits, and Stop ends a wait', async ({
  site,
  app,
  model,
}) => {
  await chooseAccess(app);
  for (const [password, told] of Object.entries({ wrong: /407|not be reached/, 'p%40ss': /Opening hours/ })) {
    const network = await openSettings(app, 'Network');
    await network.getByRole('textbox').fill(site.origin.replace('//', `//ann:${password}@`));
    await app.button('Save').click();
    await expect(network).toContainText('Saved.');
    await app.page.keyboard.press('Escape');
    expect((await runTools(app, model, [['web_fetch', { url: 'http://guarded.example/' }]]))[0]).toMatch(
      told,
    );
  }

  const reads: [string, RegExp, number?][] = [
    ['paper', /Results of the study/],
    ['article', /user\.\n\nBy Ann\n\nThe tea[^]*\[More\]\(http:[^)]*\/tea\)\n\n## Care\n\n> It is hot\.$/],
    ['long', /Part 1 of 2/],
    ['long', /Part 2 of 2[^]*The end\.$/, 2],
    ['long', /The last one is 2/, 3],
    ['huge', /larger than 30 MB/],
    ['go', /redirects too many times/],
    ['missing', /status 404/],
  ];
  const results = await runTools(
    app,
    model,
    reads.map(([path, , part]) => ['web_fetch', { url: `http://cafe.example/${path}`, part }]),
  );
  expect(results).toEqual(reads.map(([, told]) => expect.stringMatching(told)));
  expect(site.hits.filter((hit) => hit.endsWith('/long'))).toHaveLength(1);

  model.queue(fetching('http://cafe.example/never'));
  await app.send('Wait');
  await expect.poll(() => site.hits.at(-1)).toContain('/never');
  await app.stopButton.click();
  await expect(app.conversation).toContainText('Stopped');
});

test('search works once a service is chosen, and its key stays in main', async ({
  site,
  launch,
  model,
  home,
}) => {
  const app = await launch({ args: site.args });
  const search = async () => (await runTools(app, model, [['web_search', { query: 'tea & cake' }]]))[0];
  expect(await search()).toContain('Settings, under "Web search"');
  expect(model.lastRequest.system).toContain('You cannot search the web');

  await app.menu('Settings…');
  const settings = app.page.getByRole('dialog', { name: 'Settings' });
  await settings.getByText('Web search', { exact: true }).first().click();
  await settings.getByLabel('Search service').selectOption('brave');
  await settings.getByLabel('Search key').fill('key-of-the-test');
  await app.button('Save').click();
  await expect(settings).toContainText('A key is saved');
  await expect(settings.getByLabel('Search key')).toHaveValue('');
  await app.expectAccessibleInBothThemes();
  const holders = () =>
    fs
      .readdirSync(home.userData, { recursive: true, encoding: 'utf8' })
      .filter(
        (file) =>
          /\.(json|log)$/.test(file) && home.read(`${home.userData}/${file}`).includes('key-of-the-test'),
      );
  expect(holders()).toEqual(['web-search.json']);

  await settings.getByLabel('Search service').selectOption('searxng');
  await settings.getByLabel('SearXNG address').fill(site.origin);
  await app.button('Save').click();
  await app.button('Try a search').click();
  await expect(settings).toContainText('Search works.');
  expect(holders()).toEqual([]);
  await app.page.keyboard.press('Escape');

  expect(await search()).toBe('On tea & cake\nhttp://cafe.example/\nOpen daily');
  await expect(app.conversation).toContainText('Searched the web for “tea & cake”');
});
