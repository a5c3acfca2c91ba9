import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '../support/fixtures';
import type { Pinyon } from '../support/pinyon';
import { Gate } from '../support/replies';

const fence = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\``;
const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');
const clipboard = (app: Pinyon) => app.electron.evaluate(({ clipboard }) => clipboard.readText());

const CODE = 'def total(rows):\n\treturn sum(row["cost"] for row in rows)  # in euros';

test('a reply shows its Markdown while it streams and after', async ({ app, model }) => {
  const { conversation } = app;
  const [inBold, inDiagram] = [new Gate(), new Gate()];
  model.queue([
    { thinking: 'First **weigh** the costs.' },
    '## Trip budget\n\nThe total is **well under',
    inBold,
    {
      chunk: 17,
      text: [
        ' the limit**. Tea is $5 and $6 &amp; up, for 20~25 or 30~35 people. **注意：**这是重点',
        '- [x] Book the train\n- [ ] Pack',
        '| Item | Cost |\n|---|--:|\n| **Hotel**<br>two nights | -240 |\n| =1+1 | 90 |',
        fence('python', CODE),
        'The area is $\\pi r^2$, but $\\broken{x$ is not.\n\\[\na\n=\n\\frac{b}{2}\n\\]',
        '```mermaid\nflowchart LR\n  Plan --> Book',
      ].join('\n\n'),
    },
    inDiagram,
    ` --> Travel\n\`\`\`\n\n${fence('mermaid', 'flowchart LR\n  A[ -->')}\n\nThat is all.`,
  ]);
  await app.send('Plan my trip');
  await expect(conversation.getByRole('heading', { name: 'Trip budget' })).toBeVisible();
  await expect(conversation.locator('strong')).toHaveText('well under');
  inBold.release();

  const diagram = conversation.getByRole('img', { name: 'Diagram', exact: true });
  await expect(conversation).toContainText('Plan --> Book');
  await expect(diagram).toHaveCount(0);
  inDiagram.release();
  await expect(conversation).toContainText('That is all.');
  await app.idle();

  await expect(conversation).toContainText('Tea is $5 and $6 & up, for 20~25 or 30~35 people.');
  await expect(conversation.locator('strong', { hasText: '注意：' })).toHaveCount(1);
  await expect(
    conversation.getByRole('listitem').filter({ hasText: 'Pack' }).getByRole('img'),
  ).toHaveAccessibleName('Not done');
  await expect(conversation.locator('math')).toHaveCount(2);
  await expect(conversation.getByTitle('This formula could not be drawn')).toHaveText('\\broken{x');
  await expect(conversation).toContainText(/This diagram could not be drawn.*A\[ -->/s);

  await app.button('Copy table').click();
  await expect.poll(() => clipboard(app)).toBe("Item\tCost\nHotel two nights\t-240\n'=1+1\t90");
  await app.button('Copy code').first().click();
  await expect.poll(() => clipboard(app)).toBe(CODE);

  const keyword = conversation.getByText('def', { exact: true });
  const looks = async () => ({
    colour: await keyword.evaluate((element) => getComputedStyle(element).color),
    drawing: await diagram.evaluate((image: HTMLImageElement) => image.decode().then(() => image.currentSrc)),
  });
  await app.setTheme('light');
  const light = await looks();
  await app.setTheme('dark');
  await expect(async () => {
    const dark = await looks();
    expect(dark.colour).not.toBe(light.colour);
    expect(dark.drawing).not.toBe(light.drawing);
  }).toPass();

  await expect(conversation).not.toContainText('the costs');
  await app.button('Thinking').click();
  await expect(conversation).toContainText('First weigh the costs.');
  await app.expectAccessible('[aria-label="Conversation"]');
});

test('markup stays text, links are checked, and a picture loads only on a click', async ({ app, model }) => {
  const requests: string[] = [];
  const server = http.createServer((request, response) => {
    requests.push(String(request.url));
    response.setHeader('content-type', request.url === '/page' ? 'text/html' : 'image/svg+xml');
    const padding = request.url === '/huge' ? ' '.repeat(21 * 1024 * 1024) : '';
    response.end(`<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40"/>${padding}`);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const opened = await app.electron.evaluateHandle(({ shell }) => {
    const urls: string[] = [];
    shell.openExternal = async (url) => void urls.push(url);
    return urls;
  });

  const markup = `<img src="${site}/tag" onerror="document.title='ran'">`;
  model.queue(
    [
      markup,
      '<script>document.title="ran"</script>',
      `[Guide](${site}/guide?a=1&amp;b=2), [trap](javascript:document.title='ran'), $\\includegraphics{${site}/tex}$`,
      fence('mermaid', `flowchart LR\n  A["<img src='${site}/label'>"] --> B\n  click A "${site}/click"`),
      `![Chart](${site}/chart) ![Page](${site}/page) ![Huge](${site}/huge)`,
    ].join('\n\n'),
  );
  await app.ask('Show me', markup);
  const { conversation } = app;
  await expect(conversation.getByRole('img', { name: 'Diagram', exact: true })).toBeVisible();
  await expect(conversation.getByRole('link')).toHaveText(['Guide']);
  await conversation.getByRole('link').click();
  await expect.poll(() => opened.jsonValue()).toEqual([`${site}/guide?a=1&b=2`]);
  expect(await app.page.title()).not.toBe('ran');
  expect(requests).toEqual([]);

  await conversation.getByRole('button', { name: /^Chart/ }).click();
  await expect(conversation.getByRole('img', { name: 'Chart' })).toHaveJSProperty('naturalWidth', 60);
  await conversation.getByRole('button', { name: /^Page/ }).click();
  await expect(conversation).toContainText('That address holds no picture');
  await conversation.getByRole('button', { name: /^Huge/ }).click();
  await expect(conversation).toContainText('The picture is too large');
  expect(requests).toEqual(['/chart', '/page', '/huge']);
  server.close();
});

test('huge and pathological replies arrive whole and leave the chat usable', async ({
  home,
  launch,
  model,
}) => {
  const hostile = {
    'One line': 'x'.repeat(5_000_000),
    Nesting: `${'>'.repeat(20_000)} deep`,
    Emphasis: `${'*a **b '.repeat(8000)}${'[a]('.repeat(8000)}${'_'.repeat(20_000)}x`,
    Fractions: `$$${'\\frac{1}{'.repeat(300)}${'}'.repeat(300)}$$`,
    Lists: times(70, (depth) => `${'  '.repeat(depth)}- down`),
    Branches: times(27_000, (item) => `${'  '.repeat(Math.sign(item % 30) + Math.sign(item % 900))}- item`),
    Table: `${'|a'.repeat(490)}|\n${times(100, () => `${'|-'.repeat(490)}|`)}`,
    Columns: '$$\\begin{alignat}{999999999}a\\end{alignat}$$',
    Doubling: '$$\\def\\a#1{\\a{#1#1}}\\a x$$',
    Macros: '$$\\def\\a{\\a\\a}\\a$$',
  };
  for (const [name, text] of Object.entries(hostile)) {
    const session = home.session({ name });
    session.turn('Go', `${text}\n\nEnd of ${name}`);
    session.save();
  }
  const equations = home.session({ name: 'Equations' });
  const equation = (tex: string) => `$$\n\\begin{equation}\n\n${tex}\\end{equation}\n$$\n\n`;
  const squeezing = `| A | B |\n|-|-|\n| ${'x'.repeat(200)} | ${'to be '.repeat(10)} |`;
  equations.turn('Go', equation('a').repeat(18) + equation(`${'a+'.repeat(50)}z`) + squeezing);
  equations.save();
  const app = await launch();
  const { conversation } = app;

  await app.openChat('Equations');
  await expect(conversation.locator('math')).toHaveCount(19);
  await expect(conversation.locator('.chunk.measured')).toHaveCount(2);
  // The numbers are CSS counters, which only the browser's layout knows.
  const devTools = await app.page.context().newCDPSession(app.page);
  const laidOut = async () => {
    const { strings, documents } = await devTools.send('DOMSnapshot.captureSnapshot', { computedStyles: [] });
    return documents[0]!.layout.text.map((index) => strings[index]).join('');
  };
  await expect.poll(laidOut).toContain('(19)');
  // What is too wide scrolls. It is not printed over, and squeezes no other column.
  const boxOf = async (selector: string) => (await conversation.locator(selector).last().boundingBox())!;
  expect((await boxOf('.eqn-num')).x).toBeGreaterThan((await boxOf('.mathnormal')).x);
  expect((await boxOf('td')).width).toBeGreaterThan(120);
  await app.button('New chat').click();
  await expect(conversation.locator('math')).toHaveCount(0);

  const code = times(500, (index) => `run(${index});`);
  const text = [
    times(500, (index) => `${index + 1}. Item ${index}`),
    `| N | Square |\n|---|---|\n${times(500, (index) => `| ${index} | ${index ** 2} |`)}`,
    fence('js', code),
    'Finished',
  ].join('\n\n');
  model.queue({ text, chunk: 97, delay: 1 });
  await app.ask('Everything', 'Finished');
  await expect(conversation.locator('.markdown li')).toHaveText(
    times(500, (index) => `Item ${index}`).split('\n'),
  );
  await expect(conversation.locator('ol').last()).toHaveAttribute('start', '481');
  await expect(conversation.locator('tr')).toHaveCount(501);
  await expect(conversation.getByText('run', { exact: true }).last()).toBeInViewport();
  await app.button('Copy code').click();
  await expect.poll(() => clipboard(app)).toBe(code);

  for (const name of Object.keys(hostile)) {
    await app.openChat(name);
    await expect(conversation).toContainText(`End of ${name}`);
    expect((await conversation.textContent())!.length).toBeLessThan(200_000);
  }
});

test('scrolling up through a reply too long to draw at once moves only as far as the reader does', async ({
  home,
  launch,
}) => {
  const session = home.session({ name: 'Long' });
  session.turn(
    'Go',
    times(4000, (index) => `Paragraph ${index}\n`),
  );
  session.save();
  const app = await launch();
  await app.openChat('Long');
  await expect(app.conversation.getByText('Paragraph 3999')).toBeInViewport();

  const moves = await app.conversation.evaluate(async (list) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const distances: number[] = [];
    for (let step = 0; step < 20; step++) {
      const anchor = [...list.querySelectorAll('.markdown [role=paragraph]')].find(
        (one) => one.getBoundingClientRect().top > 100,
      )!;
      const before = anchor.getBoundingClientRect().top;
      list.scrollTop -= 200;
      for (let wait = 0; wait < 4; wait++) await frame();
      distances.push(anchor.getBoundingClientRect().top - before);
    }
    return distances;
  });
  expect(moves.filter((distance) => Math.abs(distance - 200) > 3)).toEqual([]);
  await expect(app.button('Jump to latest')).toBeVisible();
});
