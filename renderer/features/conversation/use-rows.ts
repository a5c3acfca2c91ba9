import { useMemo, useState } from 'react';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { useChat } from '../../app/chat-store';
import { currentPath } from '../../app/growing';
import { useChatEnd, useEntries } from '../../app/outline-store';
import { liveEntry, notYetInFile } from './live-entries';
import { pathTo } from '../../../preload/contract/path';
import { followRows, type Row } from './rows';
import { usePreviewedLeaf } from './view-store';

/** The rows of the branch on screen. They are not worked out again while an answer's text merely grows. */
export function useRows(chatId: string): Row[] {
  const whole = useEntries(chatId);
  // Live messages can be told from stored ones only by the whole outline.
  const end = useChatEnd(useChat(chatId, (chat) => (chat.recent.length === 0 ? chat.file : null)));
  const entries = end ?? whole;
  const leafId = usePreviewedLeaf(chatId);
  const running = useChat(chatId, (chat) => chat.running);
  const recent = useChat(chatId, (chat) => chat.recent);
  // As text, which compares by value.
  const streaming = useChat(chatId, (chat) =>
    JSON.stringify(chat.streaming ? [liveEntry(chat.streaming)] : []),
  );
  const [rowsOf] = useState(followRows);
  const path = useMemo(() => (leafId ? pathTo(entries, leafId) : currentPath(entries)), [entries, leafId]);
  return useMemo(() => {
    if (leafId) return rowsOf(path, [], false);
    const live = [...recent.map(liveEntry), ...(JSON.parse(streaming) as OutlineEntry[])];
    return rowsOf(path, notYetInFile(live, entries), running);
  }, [rowsOf, entries, path, leafId, recent, streaming, running]);
}
