import { setTimeout as sleep } from 'node:timers/promises';
import { t } from '../../locales/recovery';
import { quitsAnyway } from '../shell/quit-question';
import type { Parts } from './parts';

/** Enough for a change that was only just made, when nothing is wrong. */
const GRACE_MS = 1000;

/** Makes changes that wait for the library if it is away, and has quitting ask first while any does. */
export function protectWaitingChanges({ window, lifecycle, patiently }: Parts): Parts['patiently'] {
  const waiting = new Set<Promise<unknown>>();

  lifecycle.confirmQuit(async () => {
    await Promise.race([Promise.allSettled(waiting), sleep(GRACE_MS)]);
    if (waiting.size === 0) return true;
    return quitsAnyway(window, {
      type: 'warning',
      message: t('quitWaiting'),
      detail: t('quitDrops'),
      buttons: [t('stay'), t('quitAnyway')],
    });
  });

  return (change) => {
    const made = patiently(change).finally(() => waiting.delete(made));
    waiting.add(made);
    return made;
  };
}
