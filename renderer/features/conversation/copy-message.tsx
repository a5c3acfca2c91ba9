import type { ReactNode } from 'react';
import { textOf } from '../../../preload/contract/body-of';
import { readMessage } from '../../../preload/contract/message-blocks';
import { useChat } from '../../app/chat-store';
import type { SlotProps } from '../../app/feature';
import { useBodies } from '../../app/outline-store';
import { CopyButton } from '../../ui/copy-button';

/** A message's Markdown, without a question's attachments. Empty until it has been read. */
export function useWords({ chatId, entry }: SlotProps['messageActions']): string {
  const [body] = useBodies(
    useChat(chatId, (chat) => chat.file),
    [entry.id],
  );
  const text = body ? textOf(body) : '';
  return entry.kind === 'user' ? readMessage(text).words : text;
}

export function CopyMessage(props: SlotProps['messageActions']): ReactNode {
  const text = useWords(props);
  return text ? <CopyButton text={text} /> : null;
}
