import fs from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { chooseAccess } from '../support/access';
import { expect, test } from '../support/fixtures';
import {
  attach,
  bmp,
  bytesOf,
  encoded,
  hasSamples,
  png,
  QUARTERS,
  samples,
  seen,
  tiff,
  tray,
  withExif,
} from '../support/pictures';
import { Gate } from '../support/replies';

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><style>#a{fill:red}</style><path id="a" d="M0 0h1v1H0z"/>' +
  '<path fill="lime" d="M1 0h1v1H1z"/><path fill="yellow" d="M1 1h1v1H1z"/><path fill="blue" d="M0 1h1v1H0z"/></svg>';
/** Chromium writes neither format. Both hold the four quarters, 32 px a side. */
const GIF =
  'R0lGODlhIAAgAPEAAP8AAAD/AP//AAAA/yH5BAAAAAAALAAAAAAgACAAAAJihI8Jwe0flDywtjmtxVJXrngQmIgPiZgOSqkMa7gvLEe0DC/47ea1v2PVBsSi8TgQKJfMpgAJLTqny2iUSrVCsVMtkuv0HsFNsZHMNEvRSjWR3XbDn3K4O2mvs+9zfl49VwAAOw==';
const AVIF =
  'AAAAHGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZgAAAOptZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAEOAAEAAAAAAAAANwAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEAAGF2MDEAAAAAamlwcnAAAABLaXBjbwAAABNjb2xybmNseAACAAIABoAAAAAMYXYxQ4EADAAAAAAUaXNwZQAAAAAAAAAgAAAAIAAAABBwaXhpAAAAAAMICAgAAAAXaXBtYQAAAAAAAAABAAEEgYIDhAAAAD9tZGF0EgAKBhgRP/YEIDIrGAAKKKKEALTfDcZkUSBbp6hKbCdQzlI+vWN4P/mWFtoSZnoRPm4FP1ChGw==';
/** A grey JPEG in a TIFF, 16 px a side at 204 by 98 dots an inch, white with a black first quarter. */
const FAX =
  'SUkqACoAAAD/2P/AAAsIABAAEAEBEQD/2gAIAQEAAD8A+f6+/wCiiv/ZDQAAAQMAAQAAABAAAAABAQMAAQAAABAAAAACAQMAAQAAAAgAAAADAQMAAQAAAAcAAAAGAQMAAQAAAAEAAAARAQQAAQAAAAgAAAAWAQMAAQAAABAAAAAXAQQAAQAAACIAAAAaAQUAAQAAAMwAAAAbAQUAAQAAANQAAAAcAQMAAQAAAAEAAAAoAQMAAQAAAAIAAABbAQcAIQEAANwAAAAAAAAAzAAAAAEAAABiAAAAAQAAAP/Y/9sAQwAIBgYHBgUIBwcHCQkICgwUDQwLCwwZEhMPFB0aHx4dGhwcICQuJyAiLCMcHCg3KSwwMTQ0NB8nOT04MjwuMzQy/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/9k=';
/** Where the four quarters end up under each EXIF orientation. */
const UPRIGHT = ['0123', '1032', '2301', '3210', '0321', '3012', '2103', '1230'];
const refusal = (message) => ({ status: 400, body: { error: { message } } });

test('every kind of picture arrives upright, fitted and without metadata', async ({ app, home, model }) => {
  const photo = await encoded(app, 'image/jpeg', 120, 80);
  const large = await encoded(app, 'image/jpeg', 4000, 3000);
  const lettering = (shade) => png(40, 40, (x, y) => [shade, shade, shade, x < 20 && y < 20 ? 255 : 0]);
  const turned = (order) => [...order].map((index) => QUARTERS[index]);
  const cases: [string, string | Buffer, object][] = [
    ...UPRIGHT.map((order, index) => [
      `turned-${index + 1}.jpg`,
      withExif(photo, index + 1),
      { type: 'jpeg', size: index < 4 ? '120x80' : '80x120', colours: turned(order) },
    ]),
    ['large.jpg', large, { type: 'jpeg', size: '2000x1500', colours: QUARTERS }],
    ...[2, 6, 7].map((orientation) => [
      `large-${orientation}.jpg`,
      withExif(large, orientation),
      { size: orientation < 5 ? '2000x1500' : '1500x2000', colours: turned(UPRIGHT[orientation - 1]) },
    ]),
    ['really a png.jpg', png(60, 40), { type: 'png', size: '60x40', colours: QUARTERS }],
    ['无扩展名', await encoded(app, 'image/webp', 60, 40), { size: '60x40', colours: QUARTERS }],
    ['still.gif', Buffer.from(GIF, 'base64'), { size: '32x32', colours: QUARTERS }],
    ['web.avif', Buffer.from(AVIF, 'base64'), { size: '32x32', colours: QUARTERS }],
    ['old.bmp', bmp(40), { size: '40x40', colours: QUARTERS }],
    ['print.tif', tiff(40, 6), { size: '40x40', colours: turned('3012') }],
    ['fax.tif', Buffer.from(FAX, 'base64'), { size: '16x33', colours: ['black', 'white', 'white', 'white'] }],
    ['logo.svg', SVG, { size: '1024x1024', colours: QUARTERS }],
    ['dark.png', lettering(0), { colours: ['black', 'white', 'white', 'white'] }],
    ['light.png', lettering(255), { colours: ['white', 'black', 'black', 'black'] }],
  ];
  const files = cases.map(([name, content]) => home.write(`Pictures/${name}`, content));
  // Sent at once, with no words, while they are still being prepared.
  await app.drop([...files, home.write('Pictures/tall.png', png(300, 5000))], app.conversation);
  await expect(tray(app).getByRole('listitem')).toHaveCount(files.length + 1);
  await app.composer.press('Enter');
  await expect.poll(() => model.requests.length).toBe(1);

  const { images, prompt } = model.lastRequest;
  for (const [index, [name, , expected]] of cases.entries()) {
    expect(await seen(app, images[index]), name).toMatchObject(expected);
    expect(bytesOf(images[index]).toString('latin1'), name).not.toMatch(/Exif|SECRET-PLACE/);
    expect(prompt).toContain(`name="${name}" location="${files[index]}"`);
  }
  const parts = await Promise.all(images.slice(cases.length).map((image) => seen(app, image)));
  expect(parts.map(({ size, colours }) => `${size} ${colours[0]} ${colours[3]}`)).toEqual([
    '300x1720 red red',
    '300x1720 red blue',
    '300x1720 blue blue',
  ]);
});

test('real photos come out right', async ({ app, model }) => {
  test.skip(!hasSamples, 'needs ../shared/samples');
  const names = [
    ...Array.from({ length: 8 }, (_, index) => `Landscape_${index + 1}.jpg`),
    'IMG_5195.HEIC',
    'BSG1.tiff',
    'DSCN0010.jpg',
  ];
  await attach(
    app,
    names.map((name) => `${samples}/images/${name}`),
  );
  await app.ask('Look');
  const { images } = model.lastRequest;
  const pictures = await Promise.all(
    images.map((image) =>
      seen(app, image, [
        [0.1, 0.05],
        [0.95, 0.1],
        [0.1, 0.9],
      ]),
    ),
  );
  expect(pictures.map(({ size }) => size)).toEqual([
    ...Array(8).fill('1800x1200'),
    '1549x2000',
    '635x348',
    '640x480',
  ]);
  const upright = pictures[0].values.flat();
  for (const { values } of pictures.slice(1, 8))
    values.flat().forEach((value, index) => expect(Math.abs(value - upright[index])).toBeLessThan(25));
  for (const image of images) expect(bytesOf(image).toString('latin1')).not.toMatch(/Exif|NIKON|WGS/);
});

test('pictures are pasted, dragged from a page, reordered, queued and viewed', async ({
  app,
  home,
  model,
}) => {
  const { page } = app;
  const gate = new Gate();
  model.queue([gate, 'First done']);
  await app.send('Start');
  await gate.reached;

  await page.evaluate(
    async (bytes) => {
      const picture = new Blob([Uint8Array.from(bytes)], { type: 'image/png' });
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    [...png(10, 10)],
  );
  await app.composer.press('ControlOrMeta+v');
  await expect(app.button('View Pasted picture.png')).toBeVisible();

  const site = createServer((_, response) => response.end(png(20, 20))).listen(0, '127.0.0.1');
  await once(site, 'listening');
  const session = await app.electron.context().newCDPSession(page);
  const items = [{ mimeType: 'text/uri-list', data: `http://127.0.0.1:${site.address().port}/cat.png` }];
  const drag = (type) =>
    session.send('Input.dispatchDragEvent', { type, x: 100, y: 300, data: { items, dragOperationsMask: 1 } });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(page.getByText('Drop to attach')).toBeVisible();
  await drag('drop');
  await expect(app.button('View cat.png')).toBeVisible();
  site.close();
  expect(page.url()).toBe('app://pinyon/index.html');

  await attach(app, [home.write('third.png', png(30, 30)), home.write('unwanted.png', png(40, 40))], 4);
  await app.button('Remove unwanted.png').click();
  await app.button('View third.png').press('Alt+ArrowLeft');
  await app.button('View cat.png').dragTo(app.button('View Pasted picture.png'));
  await app.expectAccessible();
  await app.send('And these');
  await expect(page.getByText('cat.png, Pasted picture.png, third.png')).toBeVisible();
  await app.button('Edit waiting message').click();
  await expect(tray(app).getByRole('listitem')).toHaveCount(3);
  await app.composer.press('Alt+Enter');
  await expect(app.button('Edit waiting message')).toBeVisible();
  gate.release();
  await expect(app.conversation).toContainText('You said: And these');
  const got = await Promise.all(model.lastRequest.images.map((image) => seen(app, image)));
  expect(got.map(({ size }) => size)).toEqual(['20x20', '10x10', '30x30']);
  const [, pastedAt] = /Pasted picture.png" location="([^"]+)"/.exec(model.lastRequest.prompt);
  expect(fs.readFileSync(pastedAt).toString('latin1', 1, 4)).toBe('PNG');

  await app.button('View Pasted picture.png').click();
  await app.button('Next picture').click();
  const shown = page.getByRole('dialog', { name: 'third.png' }).getByRole('img');
  await expect(shown).toHaveJSProperty('width', 30);
  await page.keyboard.press('+');
  await expect(shown).toHaveJSProperty('width', 64);
  await app.expectAccessible();
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ filePath, canceled: false });
  }, home.resolve('saved.png'));
  await app.button('Save picture').click();
  await expect.poll(() => home.exists('saved.png')).toBe(true);
  expect(fs.readFileSync(home.resolve('saved.png'))).toEqual(bytesOf(model.lastRequest.images[2]));
  await app.button('Copy picture').click();
  await expect(page.getByText('Copied')).toBeAttached();
  await page.keyboard.press('Escape');
  await app.composer.press('ControlOrMeta+v');
  await expect(tray(app).locator('img')).toHaveJSProperty('naturalWidth', 30);
});

test('a black-out and a crop remove the pixels and keep the original private', async ({
  app,
  home,
  model,
}) => {
  const { page } = app;
  const area = page.getByRole('application');
  async function draw(tool, [fromX, fromY], [toX, toY]) {
    await app.button(tool).click();
    await area.hover();
    const { x, y, width, height } = await area.boundingBox();
    await page.mouse.move(x + fromX * width, y + fromY * height);
    await page.mouse.down();
    await page.mouse.move(x + toX * width, y + toY * height, { steps: 3 });
    await page.mouse.up();
  }
  const arrowed = home.write('Pictures/arrowed.png', png(400, 400));
  await attach(app, [home.write('Pictures/payslip.png', png(400, 400)), arrowed]);
  await app.button('Mark up payslip.png').click();
  await draw('Black out', [0.05, 0.05], [0.45, 0.45]);
  await draw('Box', [0.6, 0.1], [0.9, 0.4]);
  await app.button('Undo').click();
  await draw('Crop', [0.001, 0.001], [1.2, 0.499]);
  await app.expectAccessible();
  await app.button('Done').click();
  await app.button('Mark up arrowed.png').click();
  await app.button('Arrow').click();
  for (const key of ['ArrowUp', 'Space', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Space'])
    await area.press(key);
  await app.button('Done').click();

  await app.menu('Take a screenshot');
  await expect(app.button('Whole screen')).toBeVisible();
  await app.expectAccessibleInBothThemes('dialog');
  await app.button('Whole screen').click();
  await draw('Pen', [0.1, 0.5], [0.9, 0.5]);
  await app.button('Done').click();
  await app.ask('Marked');

  const { images, prompt } = model.lastRequest;
  const hidden = await seen(app, images[0], [
    [0.06, 0.12],
    [0.25, 0.5],
    [0.44, 0.88],
    [0.6, 0.5],
  ]);
  expect(hidden).toMatchObject({
    size: '400x200',
    values: [
      [0, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
      [0, 255, 0],
    ],
  });
  expect(JSON.stringify(model.lastRequest.body)).not.toContain('payslip');
  expect(prompt).toContain('name="Edited picture" pictures="1">');
  expect((await seen(app, images[1], [[0.5, 0.51]])).colours).toEqual(['red']);
  expect(prompt).toContain(`location="${arrowed}"`);
  const screenshot = await seen(app, images[2], [[0.5, 0.5]]);
  const [width, height] = screenshot.size.split('x');
  expect(width / height).toBeCloseTo(await page.evaluate(() => screen.width / screen.height));
  expect(screenshot.colours).toEqual(['red']);
});

test("the agent's own pictures get the same preparation", async ({ launch, home, model }) => {
  const pictures = [tiff(40), Buffer.from('no picture')].map((bytes) => ({
    type: 'image',
    mimeType: 'image/png',
    data: bytes.toString('base64'),
  }));
  home.extension(
    'camera',
    `export default (pi) => pi.registerTool({ name: 'camera', label: 'camera', description: 'Takes pictures',
      parameters: { type: 'object', properties: {} }, execute: async () => ({ content: ${JSON.stringify(pictures)} }) });`,
  );
  const app = await launch();
  await chooseAccess(app);
  home.write('Pinyon/holiday.jpg', withExif(await encoded(app, 'image/jpeg', 120, 80), 6));
  model.queue(
    [
      { tool: 'read', args: { path: 'holiday.jpg' } },
      { tool: 'camera', args: {} },
    ],
    'Seen',
  );
  await app.ask('Look around', 'Seen');

  const { images, toolResults } = model.lastRequest;
  expect(await Promise.all(images.map((image) => seen(app, image)))).toMatchObject([
    { size: '80x120', colours: ['blue', 'red', 'green', 'yellow'] },
    { type: 'png', size: '40x40', colours: QUARTERS },
  ]);
  expect(bytesOf(images[0]).toString('latin1')).not.toMatch(/Exif|SECRET-PLACE/);
  expect(toolResults[1]).toContain('a picture that could not be read');
  await expect(app.button('View Picture 2').locator('img')).toHaveJSProperty('naturalWidth', 40);
});

test('a chat whose pictures the provider refuses is repaired', async ({ app, home, model }) => {
  const [bad, ...good] = [10, 20, 30, 40].map((side) => home.write(`${side}.png`, png(side, side)));
  const sizesSent = async () =>
    (await Promise.all(model.lastRequest.images.map((image) => seen(app, image)))).map(({ size }) => size);
  await attach(app, good);
  await app.ask('Three');

  model.queue(refusal('Could not process image'), 'Repaired');
  await attach(app, [bad]);
  await app.ask('One more', 'The provider refused a picture');
  await app.button('Continue without this picture').click();
  await expect(app.conversation).toContainText('Repaired');
  await app.idle();
  expect(await sizesSent()).toEqual(['20x20', '30x30', '40x40']);
  await expect(app.button('View 10.png').locator('img')).toHaveJSProperty('naturalWidth', 10);

  model.queue(refusal('Too many images in request: 3, maximum allowed: 2'), 'Lighter');
  await app.ask('Go on', 'more pictures than the provider accepts');
  await app.button('Continue without the older pictures').click();
  await expect(app.conversation).toContainText('Lighter');
  expect(await sizesSent()).toEqual(['30x30', '40x40']);
  await app.idle();

  model.queue({ status: 413, body: 'Request Entity Too Large' }, 'Smaller');
  await app.send('And on');
  await app.button('Continue without the older pictures').click();
  await expect(app.conversation).toContainText('Smaller');
  expect(await sizesSent()).toEqual(['40x40']);
  await app.idle();

  const isBad = (image) => bytesOf(image).readUInt32BE(16) === 10;
  model.respond(({ images }) => (images.some(isBad) ? refusal('Could not process image') : 'Sorted out'));
  await attach(app, [good[0], bad, good[1]]);
  await app.send('One of these is bad');
  await app.button('Continue without this picture').click();
  await expect(app.conversation).toContainText('Sorted out');
  expect(await sizesSent()).toEqual(['40x40', '20x20', '30x30']);
});

test('a model that cannot see gets no picture unawares, and a command leaves the tray alone', async ({
  launch,
  home,
  model,
}) => {
  home.settings({ defaultModel: 'text-only' });
  home.extension(
    'ping',
    `export default (pi) => pi.registerCommand('ping', { handler: async (words, { ui }) => ui.notify('Pong ' + words + '.') });`,
  );
  const app = await launch();
  await attach(app, [home.write('photo.png', png(20, 20))]);
  await app.send('/ping now');
  await expect(app.page.getByText('Pong now.').first()).toBeVisible();
  await expect(app.page.getByRole('alert')).toContainText('cannot see pictures');
  await app.send('What is this?');
  await expect(app.page.getByRole('alert')).toContainText('Not sent yet');
  await app.page.getByRole('alert').getByRole('button', { name: /^Use / }).click();
  await expect(app.page.getByRole('alert')).toHaveCount(0);
  await app.ask('What is this?');
  expect(model.requests).toMatchObject([{ model: 'vision', images: [expect.any(String)] }]);

  await app.page.getByRole('button', { name: /Scripted Vision/ }).click();
  await app.page.getByRole('option', { name: /Scripted Text/ }).click();
  await expect(app.page.getByRole('button', { name: /Scripted Text/ })).toBeVisible();
  await app.button('Try again').click();
  await app.button('Send anyway').click();
  await expect.poll(() => model.lastRequest).toMatchObject({ model: 'text-only', images: [] });
});
