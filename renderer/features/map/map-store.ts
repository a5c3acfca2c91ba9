import { create } from 'zustand';
import type { mapLibraryService } from '../../../preload/contract/map';
import type { Move, movesService } from '../../../preload/contract/moves';
import { chatsApi } from '../../app/chat-store';
import { libraryProcess, mainProcess } from '../../app/connection';
import { useLayout } from '../../app/layout-store';
import { useEntries } from '../../app/outline-store';
import { turnsOf, type TurnTree } from './tree/turns';

export const movesApi = mainProcess.use<typeof movesService>('moves');
export const mapLibraryApi = libraryProcess.use<typeof mapLibraryService>('mapLibrary');

interface MapStore {
  /** The move that each chat is in the middle of. */
  moving: Record<string, (Move & { happened: Promise<boolean> }) | undefined>;
  /** The questions being rewritten, by chat and entry; null words are still the original's. Kept here since rows unmount as they scroll. */
  editing: Record<string, { words: string | null } | undefined>;
  dialog: { kind: 'label' | 'compare'; chatId: string; turnId: string } | null;
  /** The chat in which the user has just made their first branch ever. */
  introducingIn: string | null;
}

export const useMap = create<MapStore>(() => ({
  moving: {},
  editing: {},
  dialog: null,
  introducingIn: null,
}));

useLayout.subscribe(({ panelId }) => panelId === 'map' && useMap.setState({ introducingIn: null }));

export function useTurns(chatId: string): TurnTree {
  return turnsOf(useEntries(chatId));
}

/** Tells, once the move is over, whether it happened. */
export function moveUnderWay(chatId: string): Promise<boolean> | undefined {
  return useMap.getState().moving[chatId]?.happened;
}

export function setMoving(chatId: string, move: MapStore['moving'][string]): void {
  useMap.setState(({ moving }) => ({ moving: { ...moving, [chatId]: move } }));
}

export function closeDialog(): void {
  useMap.setState({ dialog: null });
}

function showEditing(chatId: string, entryId: string, edit: MapStore['editing'][string]): void {
  useMap.setState(({ editing }) => ({ editing: { ...editing, [`${chatId} ${entryId}`]: edit } }));
}

/** Main keeps the words as well, for the next page or the next start. */
export function setEditing(chatId: string, entryId: string, edit: MapStore['editing'][string]): void {
  showEditing(chatId, entryId, edit);
  void chatsApi.setEdit({ chatId, entryId, words: edit?.words ?? undefined });
}

chatsApi.on('opened', ({ state: { id, edits = {} } }) => {
  for (const [entryId, words] of Object.entries(edits)) showEditing(id, entryId, { words });
});

export function useMapCoversChat(): boolean {
  return useLayout(({ panelId, panelFills, narrow }) => panelId === 'map' && (panelFills || narrow));
}
