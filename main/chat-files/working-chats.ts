import { powerSaveBlocker } from 'electron';
import { t } from '../../locales/chat-files';
import { isWorking } from '../../preload/contract/chat-state';
import type { Chat } from '../chats/chat';
import { quitsAnyway } from '../shell/quit-question';
import type { Parts } from './parts';

/** Neither sleep nor quitting ends a chat's work unasked. */
export function protectWorkingChats({ window, chats, lifecycle }: Parts): void {
  const working = (): Chat[] => chats.all.filter(({ state }) => isWorking(state));
  let blocker: number | undefined;

  function followWork(): void {
    const isNeeded = working().length > 0;
    if (isNeeded) blocker ??= powerSaveBlocker.start('prevent-app-suspension');
    else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker);
      blocker = undefined;
    }
  }
  chats.use({ onChange: (_, { type }) => type === 'set' && followWork(), onClose: followWork });

  lifecycle.confirmQuit(async () => {
    const count = working().length;
    if (count === 0) return true;
    return quitsAnyway(window, {
      type: 'question',
      message: t('stillWorking', { count }),
      detail: t('quitStops'),
      buttons: [t('keepWorking'), t('quitAnyway')],
    });
  });
}
