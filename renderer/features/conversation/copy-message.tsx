import type { ReactNode } from 'react';
import { textOf } from '../../../preload/contract/body-of';
import { readMessage } from '../../../preload/contract/message-blocks';
import { useChat } from '../../app/chat-store';
import type { SlotProps } from '../../app/feature';
import { useBodies } from '../../app/outline-store';
import { CopyButton } from '../../ui/copy-button';

export function CopyMessage({ chatId, entry }: SlotProps['messageActions']): ReactNode {
  const [body] = useBodies(
    useChat(chatId, (chat) => chat.file),
    [entry.id],
  );
  const text = body && (entry.kind === 'user' ? readMessage(textOf(body)).words : textOf(body));
  return text ? <CopyButton text={text} /> : null;
}
