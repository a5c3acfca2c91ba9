import { useShallow } from 'zustand/react/shallow';
import type { Body } from '../../../preload/contract/transcript';
import { useChat } from '../../app/chat-store';
import { useBodies } from '../../app/outline-store';
import { isLive, liveId } from './live-entries';

/** A look-up for these entries' bodies, whether they are live or in the file. */
export function useRowBodies(chatId: string, ids: string[]): (id: string) => Body | null | undefined {
  const [liveIds, storedIds] = [ids.filter(isLive), ids.filter((id) => !isLive(id))];
  const stored = useBodies(
    useChat(chatId, (chat) => chat.file),
    storedIds,
  );
  const live = useChat(
    chatId,
    useShallow(({ recent, streaming }) =>
      liveIds.map((id) => [streaming, ...recent].find((message) => message && liveId(message) === id)),
    ),
  );
  return (id) => (isLive(id) ? live[liveIds.indexOf(id)] : stored[storedIds.indexOf(id)]);
}
