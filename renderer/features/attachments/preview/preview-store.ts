import { create } from 'zustand';
import type { FoundFile } from '../../../../preload/contract/files';
import { shownChat } from '../../../app/chat-store';
import { openPanel } from '../../../app/layout-store';
import { filesApi } from '../api';

export const PREVIEW_PANEL = 'preview';

/** The file that each chat shows in its panel. */
export const usePreviewed = create<Record<string, string>>(() => ({}));

/** Looks in the folder of the chat on screen. */
export function findFile(mention: string): Promise<FoundFile | null> {
  return filesApi.find({ mention, cwd: shownChat()?.cwd ?? '' });
}

export function previewFile(mention: string): void {
  const chat = shownChat();
  if (!chat) return;
  usePreviewed.setState({ [chat.id]: mention });
  openPanel(PREVIEW_PANEL);
}
