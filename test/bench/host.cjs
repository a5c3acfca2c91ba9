// Electron's main script during a benchmark: loads the app or opens the address, then takes orders over IPC.
// No DevTools client is attached, as the app would be billed for every event streamed to it.
const { readFileSync } = require('node:fs');
const { connect } = require('node:net');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { app, BrowserWindow, dialog, Menu } = require('electron');

const { url, root } = JSON.parse(process.env.BENCH_TARGET);
const probe = readFileSync(path.join(__dirname, 'probe.js'), 'utf8');

let page;
app.once('browser-window-created', (_, window) => {
  window.setContentSize(1280, 800);
  page = window.webContents;
  page.session.setSpellCheckerEnabled(false);
  page.once('dom-ready', () => page.executeJavaScript(probe).then(() => process.send({ id: 0 })));
});

const input = (types, event) => types.forEach((type) => page.sendInputEvent({ type, ...event }));
const orders = {
  evaluate: (code) => page.executeJavaScript(code),
  type: (text) => page.insertText(text),
  click: (at) => input(['mouseMove', 'mouseDown', 'mouseUp'], { ...at, button: 'left', clickCount: 1 }),
  press: (key) => input(['keyDown', 'char', 'keyUp'], key),
  wheel: (event) => input(['mouseWheel'], event),
  async drop({ at, files }) {
    // The one thing that input events cannot do; the debugger subscribes to nothing.
    if (!page.debugger.isAttached()) page.debugger.attach();
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await page.debugger.sendCommand('Input.dispatchDragEvent', { type, ...at, data });
    }
  },
  /** Waits for a modal window to come and go, and gives the time of its first frame on screen. */
  async modalWindow() {
    const shown = () =>
      BrowserWindow.getAllWindows().find((window) => window.isModal() && window.isVisible());
    while (!shown()) await sleep(2);
    const time = await shown().webContents.executeJavaScript(
      'new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(Date.now()))))',
    );
    while (shown()) await sleep(20);
    return time;
  },
  menu(label) {
    const within = (menu) => menu?.items.flatMap((item) => [item, ...within(item.submenu)]) ?? [];
    within(Menu.getApplicationMenu())
      .find((item) => item.label === label)
      .click();
  },
  /** The system's own dialog is not the app's time, so it is answered at once. */
  saveAs: (filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
  quit: () => app.quit(),
};

process.on('message', async ({ id, order, argument }) => {
  try {
    process.send({ id, value: await orders[order](argument) });
  } catch (error) {
    process.send({ id, error: String(error) });
  }
});

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', () => setTimeout(resolve, 20, false));
  });

async function openAddress() {
  await app.whenReady();
  const window = new BrowserWindow({ autoHideMenuBar: true });
  const { port } = new URL(url);
  while (port && !(await isListening(port)));
  await window.loadURL(url);
}

if (root) {
  app.setAppPath(root);
  require(root);
} else void openAddress();
