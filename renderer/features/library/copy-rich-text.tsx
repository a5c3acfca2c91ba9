import { ClipboardType } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/library';
import { textOf } from '../../../preload/contract/body-of';
import { readMessage } from '../../../preload/contract/message-blocks';
import { useChat } from '../../app/chat-store';
import type { SlotProps } from '../../app/feature';
import { libraryApi, useBodies } from '../../app/outline-store';
import { CopyButton } from '../../ui/copy-button';

export function CopyRichText({ chatId, entry }: SlotProps['messageActions']): ReactNode {
  const file = useChat(chatId, (chat) => chat.file);
  const [body] = useBodies(file, [entry.id]);
  const text = body ? textOf(body) : '';
  const markdown = entry.kind === 'user' ? readMessage(text).words : text;
  if (!markdown) return null;
  return (
    <CopyButton
      icon={ClipboardType}
      label={t('copyRichText')}
      text={markdown}
      html={() => libraryApi.richText({ markdown })}
    />
  );
}
