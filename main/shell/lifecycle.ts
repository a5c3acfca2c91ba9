import { app, type BrowserWindow, powerMonitor } from 'electron';
import { setTimeout as sleep } from 'node:timers/promises';
import { flushStoredFiles } from '../storage/stored-file';
import { bringToFront } from './main-window';

/** A part that has not finished by then does not keep a hidden app alive. */
const LONGEST_LEAVE_MS = 8000;

type Finish = () => unknown;

async function finishAll(finishers: Finish[]): Promise<void> {
  await Promise.race([
    Promise.allSettled(finishers.map(async (finish) => finish())),
    sleep(LONGEST_LEAVE_MS),
  ]);
}

export interface Lifecycle {
  /** Any of these can keep the app open by answering false, unless it is the system that ends the app. */
  confirmQuit: (confirm: () => Promise<boolean>) => void;
  /** For last work that needs the other parts, which are told to finish only after it. */
  beforePartsEnd: (finish: Finish) => void;
  beforeQuit: (finish: Finish) => void;
  /** Asks and finishes as for any quit, but leaves the last step to `end`. */
  quitBy: (end: () => void) => void;
  /** True from the moment that the parts are told to finish. */
  isLeaving: () => boolean;
}

/** Closing the window quits, except on macOS, and quitting waits until every part has finished. */
export function manageLifecycle(window: BrowserWindow): Lifecycle {
  const confirmations: (() => Promise<boolean>)[] = [];
  const lastWork: Finish[] = [];
  const finishers: Finish[] = [];
  let stage: 'running' | 'asking' | 'leaving' | 'done' = 'running';
  const isLeaving = (): boolean => stage === 'leaving' || stage === 'done';

  async function isConfirmed(): Promise<boolean> {
    for (const confirm of confirmations) if (!(await confirm())) return false;
    return true;
  }

  async function askAndLeave(end: () => void): Promise<void> {
    if (stage !== 'running') return;
    stage = 'asking';
    if (await isConfirmed()) await leave(end);
    else if (!isLeaving()) stage = 'running';
  }

  async function leave(end: () => void): Promise<void> {
    if (isLeaving()) return;
    stage = 'leaving';
    window.hide();
    flushStoredFiles();
    await finishAll(lastWork);
    await finishAll(finishers);
    stage = 'done';
    flushStoredFiles();
    end();
  }

  app.on('before-quit', (event) => {
    if (stage !== 'done') event.preventDefault();
    void askAndLeave(() => app.quit());
  });
  app.on('will-quit', flushStoredFiles);
  // An open question would hold up an ordinary quit.
  onSystemEnd(window, () => void leave(() => app.exit()));
  window.on('close', (event) => {
    if (stage === 'done') return;
    event.preventDefault();
    if (process.platform !== 'darwin') app.quit();
    // Hidden in full screen, a window leaves its black space behind.
    else if (window.isFullScreen())
      window.once('leave-full-screen', () => window.hide()).setFullScreen(false);
    else window.hide();
  });
  const show = (): void => {
    if (stage === 'running') bringToFront(window);
  };
  app.on('second-instance', show).on('activate', show);

  return {
    confirmQuit: (confirm) => void confirmations.push(confirm),
    beforePartsEnd: (finish) => void lastWork.push(finish),
    beforeQuit: (finish) => void finishers.push(finish),
    quitBy: (end) => void askAndLeave(end),
    isLeaving,
  };
}

/** A shutdown, a log-out or a signal, where nobody is there to answer a question. */
function onSystemEnd(window: BrowserWindow, listener: () => void): void {
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP'] as const) {
    // Node takes a signal back from Chromium only for a first listener, and a library has added one already.
    process.removeAllListeners(signal).on(signal, listener);
  }
  powerMonitor.on('shutdown', (event?: Electron.Event) => {
    // Only then does the system wait for the parts to finish.
    event?.preventDefault();
    listener();
  });
  window.on('session-end', listener);
}
