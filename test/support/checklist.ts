import { readdirSync, readlinkSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import type { Pinyon } from './pinyon';
import { readProc } from './processes';
import { tripwire } from './tripwire';

const LISTENING = '0A';

function openFiles(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/fd`).map((fd) => {
      try {
        return readlinkSync(`/proc/${pid}/fd/${fd}`);
      } catch {
        return '';
      }
    });
  } catch {
    return [];
  }
}

/** The TCP addresses on which these processes listen. Empty on any system but Linux. */
export function listeningAddresses(pids: number[]): string[] {
  const owned = new Set(pids.flatMap(openFiles));
  return ['net/tcp', 'net/tcp6']
    .flatMap((table) => readProc(process.pid, table).split('\n'))
    .map((row) => row.trim().split(/\s+/))
    .filter((fields) => fields[3] === LISTENING && owned.has(`socket:[${fields[9]}]`))
    .map((fields) => fields[1]!);
}

/** Electron's security checklist, for every open page. Run it last: Playwright waits for a refused navigation. */
export async function expectConfined(app: Pinyon): Promise<void> {
  const outside = await tripwire();
  const pages = await app.electron.evaluate(
    async ({ webContents }, [url, file]) => {
      const attempts = `(async () => {
      const outcome = (attempt) => attempt.then(() => 'allowed', () => 'refused');
      const policy = document.createElement('script');
      policy.textContent = 'window.ran = true';
      document.head.append(policy);
      return {
        node: [typeof require, typeof process, typeof Buffer],
        exposed: Object.keys(window.pinyon),
        inlineScript: window.ran ?? false,
        eval: await outcome((async () => eval('1'))()),
        fetch: await outcome(fetch('${url}')),
        opened: window.open('${url}'),
        notifications: await Notification.requestPermission(),
        rights: await Promise.all(['camera', 'microphone', 'geolocation', 'clipboard-read'].map(
          async (name) => (await navigator.permissions.query({ name })).state)),
      };
    })()`;
      return Promise.all(
        webContents.getAllWebContents().map(async (page) => {
          const found = await page.executeJavaScript(attempts, true);
          const refusal = new Promise((resolve) =>
            page.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
          );
          await page.executeJavaScript(`location.href = '${url}'`);
          return {
            ...found,
            ...page.getLastWebPreferences(),
            address: page.getURL(),
            stays: await refusal,
            policy: (await page.session.fetch(page.getURL())).headers.get('content-security-policy'),
            fileStatus: await page.session.fetch(file).then(({ status }) => status),
            // Past the page's own policy, its session still lets nothing out.
            sessionFetch: await page.session.fetch(url).then(
              () => 'allowed',
              () => 'refused',
            ),
          };
        }),
      );
    },
    [outside.url, pathToFileURL(__filename).href],
  );

  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) {
    expect(page).toMatchObject({
      address: expect.stringMatching(/^app:\/\/pinyon\//),
      sandbox: true,
      contextIsolation: true,
      webSecurity: true,
      nodeIntegration: false,
      webviewTag: false,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      node: ['undefined', 'undefined', 'undefined'],
      exposed: ['pathOf'],
      inlineScript: false,
      eval: 'refused',
      policy: expect.stringMatching(/^default-src 'none';/),
      fileStatus: 404,
      fetch: 'refused',
      sessionFetch: 'refused',
      opened: null,
      stays: true,
      notifications: 'denied',
      rights: ['denied', 'denied', 'denied', 'denied'],
    });
    expect(page.policy).not.toMatch(/\*|https?:|wss?:|file:|'unsafe-eval'/);
    expect(page.enableBlinkFeatures).toBeFalsy();
  }
  expect(outside.heard).toEqual([]);
  expect(app.pageErrors.filter((error) => !error.includes('Content Security Policy'))).toEqual([]);
  app.pageErrors.length = 0;
}
