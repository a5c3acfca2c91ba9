import fs from 'node:fs';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { compound, docx, docxOf, pdf, PDF_PAGES, pptx, sheetOf, workbook, zip } from '../support/documents';
import { chooseAccess } from '../support/access';
import { expect, test } from '../support/fixtures';
import { attach, hasSamples, png, QUARTERS, samples, seen, tiff, tray } from '../support/pictures';

const BUDGET =
  '## Sheet: Budget\nDue,Share,Cost\n1 Mar 2026,25.6%,"$1,234.50"\n\n## Sheet: Second\n租金,3/1/2026';
const STRAY_ZERO = 'Dear Zoë,\n\nThe café in Zürich opens on Monday at half past eight.\0\nBest, José';
const FORM = `<w:p><w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="1"/></w14:checkbox></w:sdtPr>
  <w:sdtContent><w:r><w:t>☒</w:t></w:r></w:sdtContent></w:sdt><w:r><w:t xml:space="preserve"> Paid 10</w:t></w:r>
  <w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>3</w:t></w:r></w:p>
  <w:p><w:fldSimple w:instr="MERGEFIELD Name"><w:r><w:t>Ada</w:t></w:r></w:fldSimple></w:p>
  <w:p><m:oMathPara xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"><m:oMath><m:f>
  <m:num><m:r><m:t>a+b</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath></m:oMathPara></w:p>`;
/** Over the last quarter, and not set to print. */
const BLACK_BOX = '/Annots [<< /Subtype /Square /Rect [10 10 90 90] /C [0] /IC [0] >>]';
const numbered = (count) =>
  Array.from({ length: count }, (_, index) => `This is line ${index + 1}`).join('\n');
const read = (args) => ({ tool: 'read', args });

async function paste(app, text) {
  await app.page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await app.composer.press('ControlOrMeta+v');
}

test('the model gets the text and the place of each document', async ({ app, home, model }) => {
  const cases: [string, string | Buffer, string][] = [
    [
      'lease.pdf',
      pdf([PDF_PAGES.chinese('租赁合同'), PDF_PAGES.scan], { page: BLACK_BOX }),
      '--- Page 1 of 2 ---\n租赁合同\n--- Page 2 of 2 (given as a picture) ---\n',
    ],
    [
      'letter.docx',
      docx('Dear Ada', [
        ['Item', 'Sum'],
        ['Rent', '900'],
      ]),
      'Dear Ada\n\n| Item | Sum |\n| --- | --- |\n| Rent | 900 |',
    ],
    ['form.docx', docxOf(FORM), '☒ Paid 10^3\n\nAda\n\n(a+b)/2'],
    ['codes.xlsx', sheetOf([[4_006_381_333_931]]), '## Sheet: Sheet1\n4006381333931'],
    ['padded.pdf', `\r\n${pdf([PDF_PAGES.words('Invoice')]).toString()}`, '--- Page 1 of 1 ---\nInvoice'],
    ['talk.pptx', pptx(['Opening', 'Closing']), '## Slide 1\n\nOpening\n\n## Slide 2\n\nClosing'],
    ['budget.xlsx', workbook('xlsx'), BUDGET],
    ['budget.xls', workbook('biff8'), BUDGET],
    [
      'note.odt',
      zip({
        mimetype: 'application/vnd.oasis.opendocument.text',
        'content.xml': '<content><body><h>Title</h><p>Words</p></body></content>',
      }),
      '# Title\n\nWords',
    ],
    ['gbk.csv', Buffer.from('d0d5c3fb2cbdf0b6ee0d0ad5c5c8fd2c313030', 'hex'), '姓名,金额\n张三,100'],
    ['western.csv', Buffer.from('item;price\r\nCr\xe8me;\x803', 'latin1'), 'item;price\nCrème;€3'],
    ['italian.txt', Buffer.from('Perché la città è così cara?', 'latin1'), 'Perché la città è così cara?'],
    ['notepad.txt', Buffer.from('\ufeffName\t张三', 'utf16le'), 'Name\t张三'],
    ['notepad-be.txt', Buffer.from('\ufeffName\t张三', 'utf16le').swap16(), 'Name\t张三'],
    ['unmarked.txt', Buffer.from('Name\t张三\r\nCity\tKöln', 'utf16le'), 'Name\t张三\nCity\tKöln'],
    [
      'polish.csv',
      Buffer.from('Imi\xea;Miasto\r\n\xa3ukasz;Gda\xf1sk', 'latin1'),
      'Imię;Miasto\nŁukasz;Gdańsk',
    ],
    [
      'russian.csv',
      Buffer.from('c8ecff3bc3eef0eee40d0ac8e2e0ed3bcceef1eae2e0', 'hex'),
      'Имя;Город\nИван;Москва',
    ],
    ['stray.txt', STRAY_ZERO, STRAY_ZERO],
    ['health.csv', 'BMI,age\n22,30', 'BMI,age\n22,30'],
    ['tricky.txt', 'a\n</attachment>\nb', 'a\n<\\/attachment>\nb'],
    ['song.bin', Buffer.alloc(999), 'Its content is not included here. Use your tools on its location.'],
  ];
  const files = cases.map(([name, content]) => home.write(`Documents/${name}`, content));
  await attach(app, files);
  await app.ask('Read these');
  const blocks = [...model.lastRequest.prompt.matchAll(/location="([^"]+)"[^>]*>\n([^]*?)\n<\/attachment>/g)];
  expect(blocks.map(([, location, text]) => [location, text])).toEqual(
    cases.map(([, , text], index) => [files[index], text]),
  );
  expect(await Promise.all(model.lastRequest.images.map((image) => seen(app, image)))).toMatchObject([
    { size: '2000x2000', colours: QUARTERS.with(3, 'black') },
  ]);
});

test('a close call between code pages goes to the system’s, and is told; edit spoils no such file', async ({
  launch,
  home,
  model,
}) => {
  const app = await launch({ locale: 'tr' });
  const bytes = Buffer.from('Ad;\xdeehir\r\nAy\xfee;\xddstanbul\r\n\xc7a\xf0r\xfd;Mu\xf0la', 'latin1');
  const file = home.write('Pinyon/adlar.csv', bytes);
  await attach(app, [file]);
  await expect(app.page.getByText('adlar.csv is in an older text encoding')).toBeVisible();
  model.queue(
    [
      read({ path: file }),
      { tool: 'edit', args: { path: file, edits: [{ oldText: 'Ad;', newText: 'X;' }] } },
    ],
    'Done',
  );
  await app.ask('Read this', 'Done');
  const text = 'Ad;Şehir\nAyşe;İstanbul\nÇağrı;Muğla';
  expect(model.requests[0].prompt).toContain(`may be wrong">\n${text}`);
  expect(model.lastRequest.toolResults).toEqual([
    expect.stringContaining(`${text}\n\n[This file does not name its encoding`),
    expect.stringContaining('Nothing was changed: this file is not UTF-8'),
  ]);
  expect(fs.readFileSync(file)).toEqual(bytes);
});

test('real PDFs are read', async ({ app, model }) => {
  test.skip(!hasSamples, 'needs ../shared/samples');
  const warnings: string[] = [];
  app.electron.context().on('console', (message) => warnings.push(message.text()));
  await attach(
    app,
    fs.readdirSync(`${samples}/documents`).map((name) => `${samples}/documents/${name}`),
    4,
  );
  await expect(app.page.getByRole('alert')).toContainText(
    'libreoffice-writer-password.pdf is protected by a password',
  );
  await app.ask('Read these');
  for (const words of ['Two-Column Document', '--- Page 4 of 4 ---', 'habibi حَبيبي'])
    expect(model.lastRequest.prompt).toContain(words);
  expect(model.lastRequest.images).toHaveLength(1);
  // Where the browser lacks something that it needs, pdf.js only warns, and draws in a wrong font.
  expect(warnings.filter((text) => text.includes('is not a function'))).toEqual([]);
});

test('the agent reads long documents in parts, and attached ones without asking', async ({
  launch,
  home,
  model,
}) => {
  home.extension(
    'leave',
    `export default (pi) => {
      const fork = (_, ctx) => ctx.fork(ctx.sessionManager.getLeafId(), { position: 'at' });
      const child = (_, ctx) => ctx.newSession({ parentSession: ctx.sessionManager.getSessionFile() });
      pi.registerCommand('twig', { handler: fork });
      pi.registerCommand('child', { handler: child });
    };`,
  );
  const app = await launch();
  const long = home.write('Documents/long.txt', Buffer.from(`\ufeff${numbered(9000)}`, 'utf16le'));
  home.write('Pinyon/budget.xlsx', workbook('xlsx'));
  home.write('Pinyon/scans.pdf', pdf(Array(9).fill(PDF_PAGES.scan)));
  home.write('Pinyon/old.doc', compound('WordDocument'));
  await app.electron.evaluate(
    ({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ filePaths, canceled: false });
    },
    [long],
  );
  await app.button('Attach').click();
  await app.page.getByRole('menuitem', { name: 'Attach files…' }).click();
  await expect(tray(app)).toContainText('Long: Pi reads it in parts');
  model.queue(
    [
      read({ path: long, offset: 8000, limit: 1 }),
      ...['budget.xlsx', 'old.doc', 'scans.pdf'].map((path) => read({ path })),
    ],
    'All read',
  );
  await app.ask('Summarise', 'All read');

  expect(model.requests[0].prompt).not.toContain('This is line');
  expect(model.lastRequest.toolResults).toEqual([
    'This is line 8000\n\n[1000 more lines in file. Use offset=8001 to continue.]',
    BUDGET,
    expect.stringContaining('save it as .docx or PDF'),
    expect.stringMatching(/Page 8 of 9[^P]*Use offset=17 to continue/),
  ]);
  expect(model.lastRequest.images).toHaveLength(8);

  await chooseAccess(app, 'Ask before changes');
  await app.menu('Duplicate chat');
  await expect(app.page.getByRole('main').getByRole('heading', { name: /\(copy\)/ })).toBeVisible();
  await expect(app.page.getByRole('button', { name: /Ask before changes/ })).toBeVisible();
  model.queue(read({ path: long, limit: 1 }), 'Read in the copy');
  await app.ask('Once more', 'Read in the copy');

  model.queue(read({ path: home.write('Documents/private.txt', 'Not attached') }));
  await app.send('And its neighbour');
  await app.button("Don't allow").click();
  await app.idle();

  await test.step('an extension’s fork may read it too, but not a chat that only names a parent', async () => {
    const listed = app.page.getByRole('navigation', { name: 'Chats' }).getByRole('listitem');
    await app.send('/twig');
    await expect(listed).toHaveCount(3);
    await app.idle();
    model.queue(read({ path: long, limit: 1 }), 'Read in the fork');
    await app.ask('And here', 'Read in the fork');
    await app.send('/child');
    await expect(app.conversation.getByText('Read in the fork')).toBeHidden();
    await app.idle();
    model.queue(read({ path: long, limit: 1 }));
    await app.send('And in a new chat');
    await expect(app.button('Allow once')).toBeVisible();
  });
});

test('chips outlive a restart, a template, Try again and Edit', async ({ launch, home, model }) => {
  fs.cpSync(
    home.write('skill.md', '---\nname: tidy\ndescription: Tidies\n---\nSKILL BODY'),
    `${home.agentDir}/skills/tidy/SKILL.md`,
  );
  fs.cpSync(home.write('template.md', 'Review $1 closely'), `${home.agentDir}/prompts/review.md`);
  const files = [
    home.write('Documents/letter.docx', docx('Dear "Ada"')),
    home.write('photo.png', png(20, 20)),
  ];
  model.respond(() => 'Noted');
  let app = await launch();
  await attach(app, files);
  await paste(app, numbered(400));
  await expect(tray(app)).toContainText('Pasted text');
  await expect(tray(app).getByRole('progressbar')).toHaveCount(0);
  await app.composer.fill('/skill:tidy my papers');
  await app.quit();

  app = await launch();
  await expect(tray(app).getByRole('listitem')).toHaveCount(3);
  await app.composer.press('Enter');
  await expect(app.conversation).toContainText('Noted');
  await app.idle();
  const first = model.lastRequest;
  for (const words of ['SKILL BODY', 'Dear "Ada"', 'This is line 400']) expect(first.prompt).toContain(words);
  await app.quit();

  for (const file of files) fs.rmSync(file);
  app = await launch();
  await app.openChat('my papers');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('my papers');
  await expect(app.conversation).not.toContainText(/SKILL BODY|This is line|attachment/);
  await app.conversation.getByRole('button', { name: /^letter.docx/ }).click();
  await expect(app.page.getByRole('dialog')).toContainText('Dear "Ada"');
  await app.page.keyboard.press('Escape');
  model.queue('Noted again');
  await app.button('Try again').click();
  await expect(app.conversation).toContainText('Noted again');
  expect(model.lastRequest).toMatchObject({ userTexts: [first.prompt], images: first.images });
  await app.idle();

  await app.button('Edit').click();
  await app.page.getByRole('textbox', { name: 'Your edited question' }).fill('/skill:tidy my files');
  model.queue('Noted anew');
  await app.button('Send edit').click();
  await expect(app.conversation).toContainText('Noted anew');
  expect(model.lastRequest).toMatchObject({
    userTexts: [first.prompt.replace('my papers', 'my files')],
    images: first.images,
  });
  await app.idle();
  await app.button('Map').click();
  const map = app.page.getByRole('tree', { name: 'Conversation map' });
  await expect(map).toContainText('my files');
  await expect(map).not.toContainText(/SKILL BODY|Dear|attachment/);

  await attach(app, [home.write('terms.txt', 'Two  spaces and "quotes"')]);
  await app.send('/review terms');
  await expect
    .poll(() => model.lastRequest.prompt)
    .toMatch(/^Review terms closely\n\n<attachment .*\nTwo {2}spaces and "quotes"\n/);
});

test('a file that cannot be used is named with its cause, and the rest stays', async ({ app, home }) => {
  const huge = home.write('huge.png', png(10, 10));
  const video = home.write('film.bin', Buffer.alloc(8));
  for (const file of [huge, video]) fs.truncateSync(file, 300 * 1024 * 1024);
  const bomb = docx(randomBytes(2 ** 21).toString('base64'));
  bomb.writeUInt32LE(2 ** 30, bomb.lastIndexOf('PK\x01\x02', -1, 'latin1') + 24);
  const cases: [string, string | Buffer, string][] = [
    ['empty.pdf', '', 'is empty'],
    ['cut.png', png(400, 400).subarray(0, 600), 'is damaged or incomplete'],
    ['cut.docx', docx('Words').subarray(0, 99), 'is damaged or incomplete'],
    ['cut.pdf', pdf([PDF_PAGES.words('Words')]).subarray(0, 200), 'is damaged or incomplete'],
    ['zstd.tif', tiff(40, 1, 50_000), 'is damaged or incomplete, or saved in a way'],
    ['bill.pdf', '<html>Please sign in</html>', 'holds text or a web page'],
    ['locked.xlsx', compound('EncryptedPackage'), 'is protected by a password'],
    ['old.doc', compound('WordDocument'), 'is in Word’s old format'],
    ['essay.pages', zip({ 'Index/Document.iwa': '' }), 'is a Pages file'],
    ['vast.png', png(1, 1, undefined, [20_000, 20_000]), 'is too large: the limit is 250 megapixels'],
    ['bomb.docx', bomb, 'is too large once unpacked'],
  ];
  await app.composer.fill('My words');
  await attach(
    app,
    [
      home.write('good.txt', 'Fine'),
      ...cases.map(([name, content]) => home.write(name, content)),
      huge,
      video,
    ],
    2,
  );
  const alerts = app.page.getByRole('alert');
  await expect(alerts).toContainText([
    ...cases.map(([name, , cause]) => `${name} ${cause}`),
    'huge.png is too large: the limit is 200 MB',
  ]);
  await app.drop(Array.from({ length: 51 }, (_, index) => home.write(`many/${index}.txt`, 'x')));
  await expect(alerts).toContainText(['up to 50 files']);
  await app.drop([]);
  await expect(alerts).toContainText(['What you dropped did not reach Pinyon']);
  await expect(tray(app).getByRole('listitem')).toContainText(['good.txt', 'film.bin']);
  await expect(app.composer).toHaveValue('My words');

  await app.drop([home.folder('Taxes')]);
  await app.button('Use this folder').click();
  await expect(app.page.getByRole('button', { name: /Folder.*Taxes/ })).toBeVisible();
  await expect(tray(app).getByRole('listitem')).toHaveCount(2);
});

test('files that the agent makes or mentions open in the side panel', async ({ app, home, model }) => {
  let connections = 0;
  const outside = createServer()
    .on('connection', () => connections++)
    .listen(0, '127.0.0.1');
  await once(outside, 'listening');
  const url = `http://127.0.0.1:${outside.address().port}/`;
  const html = `<link rel="preconnect" href="${url}"><meta http-equiv="refresh" content="0;url=${url}"><h1 style="color:red">Report</h1>
    <img alt="Chart" src="chart.png"><img alt="Tracker" src="${url}a.png"><a href="${url}">Away</a><script>document.body.remove()</script>`;
  const files = {
    'chart.png': png(30, 30),
    'page.html': html,
    'my budget.xlsx': workbook('xlsx'),
    'a.csv': 'n;p\n007;1,5',
    'a.pdf': pdf([PDF_PAGES.scan]),
    'run.sh': 'echo hello',
  };
  for (const [name, content] of Object.entries(files)) home.write(`Pinyon/${name}`, content);
  model.queue(
    { tool: 'write', args: { path: 'notes.md', content: '# Minutes' } },
    'See [Budget](my%20budget.xlsx), `a.csv`, `a.pdf`, `chart.png`, `page.html`, `run.sh`, `absent.txt` and [Gone](gone.txt).',
  );
  await app.ask('Make things', 'absent.txt');
  const panel = app.page.getByRole('region', { name: 'Preview' });
  const show = (name) => app.conversation.getByRole('link', { name, exact: true }).click();

  await show('notes.md');
  await expect(panel.getByRole('heading', { name: 'Minutes' })).toBeVisible();
  await show('Budget');
  await expect(panel.getByRole('cell')).toHaveText([
    'Due',
    'Share',
    'Cost',
    '1 Mar 2026',
    '25.6%',
    '$1,234.50',
  ]);
  await app.expectAccessible();
  await show('a.csv');
  await expect(panel.getByRole('cell')).toHaveText(['n', 'p', '007', '1,5']);
  await show('a.pdf');
  await expect(panel.getByRole('img', { name: 'Page 1' })).toHaveJSProperty('naturalWidth', 2000);
  await show('chart.png');
  await expect(panel.getByRole('img', { name: 'chart.png' })).toHaveJSProperty('naturalWidth', 30);
  await show('Gone');
  await expect(panel).toContainText('gone.txt is no longer there');
  await expect(app.conversation.getByRole('link', { name: 'absent.txt' })).toHaveCount(0);

  await show('page.html');
  const frame = panel.frameLocator('iframe');
  await expect(frame.getByRole('heading')).toHaveCSS('color', 'rgb(255, 0, 0)');
  await expect(frame.getByAltText('Chart')).toHaveJSProperty('naturalWidth', 30);
  await frame.getByText('Away').click();
  await expect.poll(() => app.pageErrors.join()).toContain(`${url}a.png`);
  app.pageErrors.length = 0;
  expect(connections).toBe(0);
  outside.close();

  await app.electron.evaluate(({ dialog, shell }) => {
    globalThis.asked = [];
    dialog.showMessageBox = async (_, { message }) => (globalThis.asked.push(message), { response: 0 });
    shell.openPath = async (path) => (globalThis.asked.push(path), '');
  });
  await app.button('Open').click();
  await show('run.sh');
  await expect(panel).toContainText('echo hello');
  await app.button('Open').click();
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.asked))
    .toEqual([fs.realpathSync(home.resolve('Pinyon/page.html')), 'Opening run.sh may run it as a program.']);
});

test('a paste goes with the last chat that has it, and with a temporary one', async ({
  launch,
  home,
  model,
}) => {
  model.respond(() => 'Noted');
  const kept = () => fs.readdirSync(`${home.userData}/attachments/v1/sent`).length;
  let app = await launch();
  const sendPaste = async (words) => {
    await paste(app, numbered(400));
    await expect(tray(app)).toContainText('Pasted text');
    await app.ask(words, 'Noted');
  };
  const choose = async (title, item) => {
    await app.chats.getByText(title, { exact: true }).click({ button: 'right' });
    await app.page.getByRole('menuitem', { name: item }).click();
  };
  await sendPaste('Diary');
  await choose('Diary', 'Duplicate');
  await expect(app.chats).toContainText('Diary (copy)');
  await choose('Diary', 'Delete');
  await app.menu('New temporary chat');
  await expect(app.page.getByText('This chat is temporary.')).toBeVisible();
  await sendPaste('Private');
  expect(kept()).toBe(2);
  await app.quit();
  expect(kept()).toBe(1);

  app = await launch();
  await expect
    .poll(() =>
      Object.keys(JSON.parse(fs.readFileSync(`${home.userData}/attachments/permissions.json`, 'utf8')).data),
    )
    .toEqual(home.sessionFiles());
  expect(kept()).toBe(1);
  await choose('Diary (copy)', 'Delete');
  await expect.poll(kept, { timeout: 20_000 }).toBe(0);
});
