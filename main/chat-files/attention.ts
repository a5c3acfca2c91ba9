import { dialog, powerSaveBlocker } from 'electron';
import { t } from '../../locales/chat-files';
import { isWorking } from '../../preload/contract/chat-state';
import type { Chat } from '../chats/chat';
import { bringToFront } from '../shell/main-window';
import { notify } from '../shell/notify';
import type { Parts } from './parts';

/** Tells of a chat that finishes while the user is elsewhere, and marks it unread until they look. */
export function tellOfFinishedChats({ window, chats, library }: Parts): void {
  const withdrawals = new WeakMap<Chat, () => void>();
  const isWatched = (chat: Chat): boolean => chat === chats.shown && window.isFocused();

  async function tell(chat: Chat): Promise<void> {
    const { file, temporary, recent } = chat.state;
    if (!file) return;
    const condition = temporary ? 'missing' : await library.condition({ file });
    if (isWatched(chat)) return;
    const answer = recent.findLast(({ role }) => role === 'assistant');
    const text = answer?.parts.findLast((part) => part.type === 'text')?.text.trim();
    withdrawals.get(chat)?.();
    const withdraw = notify({
      setting: 'notifyWhenDone',
      title:
        (typeof condition !== 'string' && condition.title) || t(temporary ? 'temporaryChat' : 'untitled'),
      // The system keeps notifications, so a temporary chat's words stay out of them.
      body: answer?.ending === 'error' ? t('endedInError') : (!temporary && text) || t('finished'),
      onClick() {
        if (chats.all.includes(chat)) chats.show(chat);
        bringToFront(window);
      },
    });
    withdrawals.set(chat, withdraw);
    if (!temporary && chat !== chats.shown) await library.mark({ file, unread: true });
  }

  function markRead(chat: Chat | undefined): void {
    if (!chat?.state.file) return;
    withdrawals.get(chat)?.();
    void library.mark({ file: chat.state.file, unread: false });
  }

  chats.use({
    onEvent: (chat, event) => {
      if (event.type === 'agent_settled' && !event.aborted && !isWatched(chat)) void tell(chat);
    },
    onShow: markRead,
    onClose: (chat) => withdrawals.get(chat)?.(),
  });
  window.on('focus', () => markRead(chats.shown));
}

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
    bringToFront(window);
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      message: t('stillWorking', { count }),
      detail: t('quitStops'),
      buttons: [t('keepWorking'), t('quitAnyway')],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return response === 1;
  });
}
