import type { OutboxItem } from '../../preload/contract/chat-state';
import { readMessage } from '../../preload/contract/message-blocks';

export interface Question {
  time: number;
  text: string;
}

/** The ids of the items that are among a file's questions. Each question accounts for one item at most. */
export function arrivedAmong(questions: Question[], items: OutboxItem[]): string[] {
  const unclaimed = new Set(questions);
  // Only a message that opens a run as it was typed can be written before its timestamp is known. Words are
  // less sure, so the items that have a timestamp choose first.
  const inTurn = items.toSorted((a, b) => Number(!a.deliveredAt) - Number(!b.deliveredAt));
  return inTurn.flatMap((item) => {
    const found = unclaimed
      .values()
      .find(({ time, text }) =>
        item.deliveredAt ? time === item.deliveredAt : time >= item.sentAt && says(text, item),
      );
    return found && unclaimed.delete(found) ? [item.id] : [];
  });
}

function says(text: string, { message }: OutboxItem): boolean {
  const { words, blocks } = readMessage(text);
  return (
    words.trim() === message.text.trim() &&
    (message.attachments ?? []).every(({ name, location }) =>
      blocks.some((block) => block.name === name && block.location === location),
    )
  );
}
