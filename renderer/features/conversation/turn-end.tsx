import type { ReactNode } from 'react';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Slot } from '../../app/slot';
import { entryIdsOf, type Row } from './rows';

/** The place under a row, if a turn ends with it. */
export function TurnEnd({ chatId, row, next }: ChatProps & { row?: Row; next?: Row }): ReactNode {
  const isOver = useChat(chatId, ({ running }) => (next ? next.kind === 'question' : !running));
  const entryId = isOver && row && entryIdsOf(row).at(-1);
  return entryId && <Slot name="turnEnd" props={{ chatId, entryId }} />;
}
