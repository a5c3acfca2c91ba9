import type { ReactNode } from 'react';
import { textOf } from '../../../preload/contract/body-of';
import { useChat } from '../../app/chat-store';
import type { SlotProps } from '../../app/feature';
import { useBodies } from '../../app/outline-store';
import { CopyButton } from '../../ui/copy-button';

export function CopyMessage({ chatId, entry }: SlotProps['messageActions']): ReactNode {
  const [body] = useBodies(
    useChat(chatId, (chat) => chat.file),
    [entry.id],
  );
  const text = body && textOf(body);
  return text ? <CopyButton text={text} /> : null;
}
