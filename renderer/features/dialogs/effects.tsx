import { t } from '../../../locales/dialogs';
import { showChat, useChats } from '../../app/chat-store';
import { draftOf, setDraftText } from '../../app/draft-store';
import { lazyView } from '../../ui/lazy-view';
import { showToast } from '../../ui/toast';
import { dialogsApi, useSurfaces } from './dialogs-store';

const NoticeText = lazyView(async () => (await import('./notices')).NoticeText);

export function toastNotices(): void {
  dialogsApi.on('noticed', ({ chatId, notice: { tone, text } }) => {
    const elsewhere = chatId !== useChats.getState().shownId;
    const action = elsewhere ? { label: t('showChat'), run: () => void showChat(chatId) } : undefined;
    showToast({ tone, message: <NoticeText text={text} />, action });
  });
}

/** The window takes the title that the extensions of the chat on screen have set. */
export function followTitle(): void {
  const usual = document.title;
  const update = (): void => {
    const title = useSurfaces.getState()[useChats.getState().shownId ?? '']?.title ?? usual;
    if (document.title !== title) document.title = title;
  };
  useSurfaces.subscribe(update);
  useChats.subscribe(update);
}

/** An extension's text goes ahead of the user's own, and replaces only its own earlier text, if untouched. */
export function placeOfferedText(): void {
  const placed = new Map<string, string>();
  useSurfaces.subscribe((surfaces, before) => {
    for (const [chatId, surface] of Object.entries(surfaces)) {
      const offered = surface?.offeredText;
      if (!offered || offered === before[chatId]?.offeredText) continue;
      const draft = draftOf(chatId);
      const earlier = `${placed.get(chatId) ?? ''}\n\n`;
      const own = `${draft.text}\n\n`.startsWith(earlier) ? draft.text.slice(earlier.length) : draft.text;
      placed.set(chatId, offered);
      setDraftText(chatId, own.trim() ? `${offered}\n\n${own}` : offered);
      void dialogsApi.clearOfferedText({ chatId });
    }
  });
}

export async function reloadExtensions(chatId: string): Promise<void> {
  const outcome = await dialogsApi.reload({ chatId });
  showToast({ message: t(outcome === 'done' ? 'reloaded' : 'reloadLater') });
}
