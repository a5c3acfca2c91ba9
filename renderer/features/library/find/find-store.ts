import { create } from 'zustand';
import { useChats } from '../../../app/chat-store';

/** A place in a chat to scroll to and mark. */
export interface Spot {
  chatId: string;
  entryId: string;
  /** Which of the entry's matches, from 0. */
  occurrence: number;
  text: string;
  /** A search matches the beginnings of words in any order; Find matches the text as typed. */
  asWords: boolean;
}

interface FindStore {
  openIn: string | null;
  /** Rises with each Ctrl+F, so that one more takes the focus back. */
  openings: number;
  text: string;
  spot: Spot | null;
}

export const useFind = create<FindStore>(() => ({ openIn: null, openings: 0, text: '', spot: null }));

export function spotlight(spot: Spot | null): void {
  useFind.setState({ spot });
}

export function openFind(chatId: string, text?: string): void {
  useFind.setState((store) => ({ openIn: chatId, openings: store.openings + 1, text: text || store.text }));
}

export function closeFind(): void {
  useFind.setState({ openIn: null, spot: null });
}

export function closeFindOnLeaving(): void {
  useChats.subscribe(({ shownId }) => {
    const { openIn, spot } = useFind.getState();
    const chatId = openIn ?? spot?.chatId;
    if (chatId && chatId !== shownId) closeFind();
  });
}
