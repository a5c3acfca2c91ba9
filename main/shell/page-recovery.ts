import { app, type BrowserWindow, dialog } from 'electron';
import { t } from '../../locales/recovery';

const QUICKEST_RELOAD_MS = 1000;
/** A page that crashes this often within a minute is not reloaded again unasked. */
const MOST_CRASHES = 3;
const MINUTE_MS = 60_000;

/** Brings a crashed or frozen page back. Main holds every chat's state, so a new page goes on where it stood. */
export function recoverPage(window: BrowserWindow, leaveShownChat: () => void): void {
  const { webContents } = window;
  let crashes: number[] = [];
  let lastReload = 0;
  let frozen: AbortController | undefined;

  function reload(): void {
    const wait = Math.max(0, lastReload + QUICKEST_RELOAD_MS - Date.now());
    lastReload = Date.now() + wait;
    setTimeout(() => window.isDestroyed() || window.reload(), wait);
  }

  async function agrees(message: string, yes: string, no: string, signal?: AbortSignal): Promise<boolean> {
    const options = { message, detail: t('nothingIsLost'), buttons: [yes, no], cancelId: 1, noLink: true };
    return (await dialog.showMessageBox(window, { ...options, type: 'warning', signal })).response === 0;
  }

  async function breakLoop(): Promise<void> {
    crashes = [];
    const goesOn = await agrees(t('keepsCrashing'), t('openNewChat'), t('quit'));
    leaveShownChat();
    // Also before quitting, which the user may yet call off.
    reload();
    if (!goesOn) app.quit();
  }

  async function offerReload(): Promise<void> {
    if (frozen) return;
    frozen = new AbortController();
    const wanted = await agrees(t('frozen'), t('reload'), t('wait'), frozen.signal);
    frozen = undefined;
    if (wanted) webContents.forcefullyCrashRenderer();
  }

  webContents.on('render-process-gone', (_, { reason }) => {
    frozen?.abort();
    if (reason !== 'killed') crashes = [...crashes.filter((at) => at > Date.now() - MINUTE_MS), Date.now()];
    if (crashes.length < MOST_CRASHES) reload();
    else void breakLoop();
  });
  webContents.on('unresponsive', () => void offerReload()).on('responsive', () => frozen?.abort());
}
