import { create } from 'zustand';
import type { Draft } from '../../preload/contract/draft';
import { EMPTY_DRAFT, isEmptyDraft, joinDrafts } from '../../preload/contract/draft-rules';
import { chatsApi } from './chat-store';

const useDrafts = create<Record<string, Draft>>(() => ({}));

/** The chats whose draft is about to gain an attachment. */
const useExpecting = create<Record<string, boolean>>(() => ({}));

chatsApi.on('opened', ({ state, draft }) => useDrafts.setState({ [state.id]: draft }));

export function useDraft(chatId: string): Draft {
  return useDrafts((drafts) => drafts[chatId] ?? EMPTY_DRAFT);
}

export function draftOf(chatId: string): Draft {
  return useDrafts.getState()[chatId] ?? EMPTY_DRAFT;
}

export function setDraft(chatId: string, draft: Draft): void {
  useDrafts.setState({ [chatId]: draft });
  void chatsApi.setDraft({ chatId, draft });
}

export function setDraftText(chatId: string, text: string): void {
  setDraft(chatId, { ...draftOf(chatId), text });
}

export function appendToDraft(chatId: string, separator: string, text: string): void {
  setDraftText(chatId, [draftOf(chatId).text, text].filter(Boolean).join(separator));
}

export function setExpecting(chatId: string, expecting: boolean): void {
  useExpecting.setState({ [chatId]: expecting });
}

export function canSend(chatId: string): boolean {
  return useExpecting.getState()[chatId] || !isEmptyDraft(draftOf(chatId));
}

export function useCanSend(chatId: string): boolean {
  const empty = isEmptyDraft(useDraft(chatId));
  return useExpecting((expecting) => expecting[chatId]) || !empty;
}

/** Puts messages in the composer, ahead of whatever is being typed. */
export function restoreToDraft(chatId: string, drafts: Draft[]): void {
  if (drafts.length === 0) return;
  setDraft(chatId, joinDrafts([...drafts, draftOf(chatId)]));
  focusComposer();
}

export async function takeBackToDraft(chatId: string, itemId: string): Promise<void> {
  restoreToDraft(chatId, await chatsApi.takeBack({ chatId, itemId }));
}

export const COMPOSER_ID = 'composer';

export function focusComposer(): void {
  document.getElementById(COMPOSER_ID)?.focus();
}
