import { app, type BrowserWindow } from 'electron';
import { flushStoredFiles } from '../storage/stored-file';
import { bringToFront } from './main-window';

export interface Lifecycle {
  /** Any of these can keep the app open by answering false. */
  confirmQuit: (confirm: () => Promise<boolean>) => void;
  beforeQuit: (finish: () => unknown) => void;
  /** True from the moment that the parts are told to finish. */
  isLeaving: () => boolean;
}

/** Closing the window quits, except on macOS, and quitting waits until every part has finished. */
export function manageLifecycle(window: BrowserWindow): Lifecycle {
  const confirmations: (() => Promise<boolean>)[] = [];
  const finishers: (() => unknown)[] = [];
  let stage: 'running' | 'asking' | 'leaving' | 'done' = 'running';

  async function leave(): Promise<void> {
    stage = 'asking';
    for (const confirm of confirmations) {
      if (await confirm()) continue;
      stage = 'running';
      return;
    }
    stage = 'leaving';
    window.hide();
    flushStoredFiles();
    await Promise.allSettled(finishers.map(async (finish) => finish()));
    stage = 'done';
    app.quit();
  }

  app.on('before-quit', (event) => {
    if (stage !== 'done') event.preventDefault();
    if (stage === 'running') void leave();
  });
  app.on('will-quit', flushStoredFiles);
  window.on('close', (event) => {
    if (stage === 'done') return;
    event.preventDefault();
    if (process.platform === 'darwin') window.hide();
    else app.quit();
  });
  const show = (): void => {
    if (stage === 'running') bringToFront(window);
  };
  app.on('second-instance', show).on('activate', show);

  return {
    confirmQuit: (confirm) => void confirmations.push(confirm),
    beforeQuit: (finish) => void finishers.push(finish),
    isLeaving: () => stage === 'leaving' || stage === 'done',
  };
}
