import { isWorking, type Delivery } from '../../../preload/contract/chat-state';
import { EMPTY_DRAFT, isEmptyDraft } from '../../../preload/contract/draft-rules';
import { chatsApi, chatState, shownChat } from '../../app/chat-store';
import { canSend, draftOf, restoreToDraft, setDraft } from '../../app/draft-store';
import { allSendChecks } from '../../app/features';
import { showLatest } from '../conversation/view-store';

const checking = new Set<string>();

export function deliveryOf({ altKey }: { altKey: boolean }): Delivery {
  return altKey ? 'followUp' : 'steer';
}

export async function sendDraft(chatId: string, delivery: Delivery): Promise<void> {
  if (!canSend(chatId) || checking.has(chatId)) return;
  checking.add(chatId);
  try {
    for (const check of allSendChecks()) if ((await check(chatId)) === 'hold') return;
  } finally {
    checking.delete(chatId);
  }
  const message = draftOf(chatId);
  if (isEmptyDraft(message)) return;
  const sent = chatsApi.send({ chatId, message, delivery });
  setDraft(chatId, EMPTY_DRAFT);
  showLatest(chatId);
  await sent.catch((error: unknown) => {
    restoreToDraft(chatId, [message]);
    throw error;
  });
}

export async function stop(chatId: string): Promise<void> {
  if (isWorking(chatState(chatId))) restoreToDraft(chatId, await chatsApi.stop({ chatId }));
}

/** Esc stops the agent, unless something on screen has a use for the key. */
export function stopOnEscape(): void {
  window.addEventListener('keydown', (event) => {
    const chat = shownChat();
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing || !chat) return;
    if (!document.querySelector('dialog:modal, :popover-open, [role=menu]')) void stop(chat.id);
  });
}
