import type { Locator } from '@playwright/test';
import { pdf, PDF_PAGES } from '../support/documents';
import { expect, test } from '../support/fixtures';
import { png, tray } from '../support/pictures';
import type { Pinyon } from '../support/pinyon';
import { failures, Gate } from '../support/replies';

const DAY = 86_400_000;
const MOST_TABS = 80;

/** Walks to a control with Tab, or Shift+Tab, and presses Enter. */
async function reach({ page }: Pinyon, control: Locator, key = 'Shift+Tab'): Promise<void> {
  await expect(control).toBeAttached();
  const hasFocus = () => control.evaluate((own) => own === document.activeElement);
  for (let count = 0; count < MOST_TABS && !(await hasFocus()); count++) await page.keyboard.press(key);
  await expect(control).toBeFocused();
  await page.keyboard.press('Enter');
}

async function say(app: Pinyon, text: string): Promise<void> {
  await expect(app.composer).toBeFocused();
  await app.page.keyboard.insertText(text);
  await app.page.keyboard.press('Enter');
}

async function answered(app: Pinyon, text: string): Promise<void> {
  await expect(app.conversation).toContainText(text);
  await app.idle();
}

/** Only the system's file dialog is stood in for. */
async function attach(app: Pinyon, file: string): Promise<void> {
  await app.electron.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
  }, file);
  await app.page.keyboard.press('ControlOrMeta+u');
  await expect(tray(app)).toBeVisible();
}

/** Collects all that appears in a live region, which is what a screen reader says. */
async function listen({ page }: Pinyon): Promise<(words: string) => Promise<string[]>> {
  const heard = await page.evaluateHandle(() => {
    const live = '[aria-live], [role=alert], [role=status]';
    const said: string[] = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        for (const node of type === 'characterData' ? [target] : addedNodes) {
          const element = node instanceof Element ? node : node.parentElement;
          const parts = element?.closest(live) ? [node] : (element?.querySelectorAll('[role=alert]') ?? []);
          for (const part of parts) said.push(part.textContent ?? '');
        }
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return said;
  });
  return async (words) => (await heard.jsonValue()).filter((text) => text.includes(words));
}

test('the everyday jobs can be done by keyboard alone, and heard', async ({ launch, model, home }) => {
  const old = home.session({ start: Date.now() - 40 * DAY });
  old.turn('When is the boiler serviced?', 'Every October.');
  old.save();
  home.write('Pinyon/scans/a.txt', 'one');
  const app = await launch();
  const { page } = app;
  await expect(app.composer).toBeFocused();
  const heard = await listen(app);

  await test.step('ask about a photo', async () => {
    model.queue({ text: 'Four **coloured** squares.', chunk: 3, delay: 5 });
    await attach(app, home.write('photo.png', png(60, 40)));
    await say(app, 'What is this?');
    await answered(app, 'Four coloured squares.');
    expect(model.lastRequest.images).toHaveLength(1);
  });

  await test.step('summarise a PDF', async () => {
    model.queue('PDF: שכר הדירה עולה\n\n- בחודש מאי\n\n> בכפוף לחוזה');
    await attach(app, home.write('lease.pdf', pdf([PDF_PAGES.words('Rent rises in May')])));
    await say(app, 'Summarise this');
    await answered(app, 'בכפוף לחוזה');
    expect(model.lastRequest.userTexts.at(-1)).toContain('Rent rises in May');
    await expect(app.conversation.getByText('PDF: שכר')).toHaveCSS('direction', 'rtl');
    for (const part of ['.markdown li', '.markdown blockquote'])
      await expect(page.locator(part)).toHaveCSS('direction', 'rtl');
  });

  await test.step('turn a CSV into a workbook', async () => {
    const sheets = [{ name: 'Costs', rows: [['Rent', 900]] }];
    model.queue({ tool: 'write_spreadsheet', args: { path: 'costs.xlsx', sheets } }, 'It is saved.');
    await attach(app, home.write('costs.csv', 'Rent,900\n'));
    await say(app, 'Make this a workbook');
    await answered(app, 'It is saved.');
    expect(home.exists('Pinyon/costs.xlsx')).toBe(true);
  });

  await test.step('have files renamed, then undo it', async () => {
    model.queue({ tool: 'bash', args: { command: 'mv scans/a.txt scans/b.txt' } }, 'Renamed.');
    await say(app, 'Rename my scans');
    await reach(app, app.button('Allow once'));
    await answered(app, 'Renamed.');
    const renamed = page.getByRole('group', { name: '1 file changed' }).filter({ hasText: 'b.txt' });
    await reach(app, renamed.getByRole('button', { name: 'Undo changes' }));
    await reach(app, app.button('Restore files'), 'Tab');
    await expect.poll(() => home.exists('Pinyon/scans/a.txt')).toBe(true);
    await expect(page.locator(':focus')).toBeVisible();
  });

  await test.step('recover from a wrong key', async () => {
    await page.keyboard.press('ControlOrMeta+l');
    // The second reply is to the trial of the new key.
    model.queue(failures.wrongKey, 'OK', 'Dear Sir or Madam');
    await say(app, 'A formal greeting');
    await reach(app, app.button('Enter a new key'));
    await expect(page.getByLabel('Provider')).toHaveValue('scripted');
    await expect(page.getByLabel('API key')).toBeFocused();
    await page.keyboard.insertText('better-key');
    await page.keyboard.press('Enter');
    await answered(app, 'Dear Sir or Madam');
    expect(model.lastRequest.headers.authorization).toBe('Bearer better-key');
    await expect(app.composer).toBeFocused();
  });

  await test.step('try two wordings and compare them', async () => {
    await reach(app, app.button('Edit').last());
    await expect(page.getByRole('textbox', { name: 'Your edited question' })).toBeFocused();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText('A warm greeting');
    await page.keyboard.press('Enter');
    await answered(app, 'You said: A warm greeting');
    await expect(page.getByText('This chat has branched')).toBeVisible();
    const comparison = page.getByRole('dialog', { name: 'Compare two branches' });
    await reach(app, app.button('Show versions side by side'));
    await expect(comparison).toContainText(/warm.*Dear Sir or Madam/);
    await page.keyboard.press('Escape');
    await expect(app.button('Show versions side by side')).toBeFocused();
    await reach(app, app.button('Show me'), 'Tab');
    await expect(page.getByText('This chat has branched')).toBeHidden();
    await expect(page.getByRole('region', { name: 'Map' }).locator(':focus')).toBeVisible();
    await reach(app, page.getByRole('treeitem', { name: /A warm greeting/ }), 'Tab');
    await reach(app, app.button('Compare'), 'Tab');
    await expect(comparison).toContainText(/formal/);
    await page.keyboard.press('Escape');
  });

  await test.step('queue a follow-up', async () => {
    const gate = new Gate();
    model.queue(['Reply one.', gate], 'Reply two.');
    await page.keyboard.press('ControlOrMeta+l');
    await say(app, 'First');
    await gate.reached;
    await expect(app.conversation).toContainText('Reply one.');
    await page.keyboard.insertText('Second');
    await page.keyboard.press('Alt+Enter');
    await expect(page.getByRole('list', { name: 'Waiting messages' })).toContainText('Second');
    gate.release();
    await answered(app, 'Reply two.');
    await expect
      .poll(async () => (await heard('Reply')).join('\n'))
      .toBe('Pi answered: Reply one.\nPi answered: Reply two.');
  });

  await test.step('find last month’s chat', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+f');
    await expect(page.getByRole('searchbox', { name: 'Search chats' })).toBeFocused();
    await page.keyboard.insertText('boiler');
    await expect(page.getByRole('option', { name: /boiler/ })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(app.conversation).toContainText('Every October.');
  });

  await test.step('a floating sidebar takes the focus, and Esc puts it away', async () => {
    await reach(app, app.button('Close panel'), 'Tab');
    await app.resize({ width: 640, height: 600 });
    await reach(app, app.button('Show sidebar'));
    await expect(page.getByRole('complementary').locator(':focus')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('complementary')).toBeHidden();
    await expect(page.locator(':focus')).toBeVisible();
  });

  expect(await heard('Four')).toEqual(['Pi answered: Four coloured squares.']);
  expect(await heard('asks for your approval')).toHaveLength(1);
  expect(await heard('did not accept your key')).toHaveLength(1);
});
