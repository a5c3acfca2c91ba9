import { create } from 'zustand';
import type { FoundFile } from '../../../../preload/contract/files';
import { shownChat, useChats } from '../../../app/chat-store';
import { closePanel, openPanel, useLayout } from '../../../app/layout-store';
import { filesApi } from '../api';
import { pathsIn } from './mention';

export const PREVIEW_PANEL = 'preview';

/** The file that each chat shows in its panel. */
export const usePreviewed = create<Record<string, string>>(() => ({}));

// The panel has no button of its own, and nothing to offer a chat that shows no file.
useChats.subscribe(({ shownId }, before) => {
  if (shownId === before.shownId || useLayout.getState().panelId !== PREVIEW_PANEL) return;
  if (!usePreviewed.getState()[shownId ?? '']) closePanel();
});

/** Looks in the folder of the chat on screen. */
export async function findFile(written: string): Promise<FoundFile | null> {
  const cwd = shownChat()?.cwd ?? '';
  const found = await Promise.all(pathsIn(written).map((mention) => filesApi.find({ mention, cwd })));
  return found.find(Boolean) ?? null;
}

export function previewFile(mention: string): void {
  const chat = shownChat();
  if (!chat) return;
  usePreviewed.setState({ [chat.id]: mention });
  openPanel(PREVIEW_PANEL);
}
