import { create } from 'zustand';
import { chatState } from '../../app/chat-store';
import { outlineOf, outlineOnceRead } from '../../app/outline-store';
import { latestLeafUnder, pathTo } from '../../../preload/contract/path';
import { isLive } from './live-entries';

/** Where the transcript is asked to go. Each request is a new object, and is cleared once it is met. */
type Destination = { entryId: string } | { entryId?: undefined };

interface Views {
  previews: Record<string, string | undefined>;
  destinations: Record<string, Destination | undefined>;
}

const useViews = create<Views>(() => ({ previews: {}, destinations: {} }));

/** The end of the branch that is being looked at, when that is not where the chat stands. */
export function usePreviewedLeaf(chatId: string): string | undefined {
  return useViews((views) => views.previews[chatId]);
}

export function previewedLeaf(chatId: string): string | undefined {
  return useViews.getState().previews[chatId];
}

export function previewBranch(chatId: string, leafId: string | null): void {
  useViews.setState(({ previews }) => ({ previews: { ...previews, [chatId]: leafId ?? undefined } }));
}

export function useDestination(chatId: string): Destination | undefined {
  return useViews((views) => views.destinations[chatId]);
}

export function setDestination(chatId: string, destination: Destination | undefined): void {
  useViews.setState(({ destinations }) => ({ destinations: { ...destinations, [chatId]: destination } }));
}

/** Leaves any preview and goes to the end of the conversation. */
export function showLatest(chatId: string): void {
  previewBranch(chatId, null);
  setDestination(chatId, {});
}

/** Scrolls to an entry, previewing its branch if that is not the one on screen. */
export async function showEntry(chatId: string, entryId: string): Promise<void> {
  const { file } = chatState(chatId);
  const outline = outlineOf(file) ?? (await outlineOnceRead(file));
  if (typeof outline !== 'object') return;
  const isOnBranch = (leafId?: string): boolean =>
    pathTo(outline.entries, leafId).some(({ id }) => id === entryId);
  if (!isLive(entryId) && !isOnBranch(previewedLeaf(chatId))) {
    previewBranch(chatId, isOnBranch() ? null : latestLeafUnder(outline.entries, entryId));
  }
  setDestination(chatId, { entryId });
}
