import { Clock, CornerDownRight, Paperclip, Pencil, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/composer';
import { chatsApi, useChat } from '../../app/chat-store';
import { takeBackToDraft } from '../../app/draft-store';
import type { ChatProps } from '../../app/feature';
import { IconButton } from '../../ui/button';

export function Queue({ chatId }: ChatProps): ReactNode {
  const queued = useChat(chatId, (chat) => chat.outbox)
    .filter(({ status }) => status === 'queued')
    .sort((a, b) => Number(a.delivery !== 'steer') - Number(b.delivery !== 'steer'));
  if (queued.length === 0) return null;
  return (
    <ul aria-label={t('queue')} className="divide-y rounded-xl border">
      {queued.map(({ id: itemId, message, delivery }) => {
        const Icon = delivery === 'steer' ? CornerDownRight : Clock;
        const attached = message.attachments?.map(({ name }) => name).join(', ');
        return (
          <li key={itemId} className="flex items-center gap-2 py-1 pr-1 pl-3">
            <Icon size={15} aria-hidden className="text-muted" />
            <span dir="auto" className="min-w-0 flex-1 truncate">
              {message.text.slice(0, 300)}
            </span>
            {attached && (
              <span title={attached} className="flex max-w-[40%] items-center gap-1 text-muted">
                <Paperclip size={13} aria-hidden />
                <span className="truncate">{attached}</span>
              </span>
            )}
            <span className="text-xs text-muted">
              {t(delivery === 'steer' ? 'queuedSteer' : 'queuedAfter')}
            </span>
            <span className="flex">
              {delivery === 'followUp' && (
                <IconButton
                  small
                  icon={CornerDownRight}
                  label={t('steerWithThis')}
                  onClick={() => void chatsApi.sendNow({ chatId, itemId })}
                />
              )}
              <IconButton
                small
                icon={Pencil}
                label={t('editQueued')}
                onClick={() => void takeBackToDraft(chatId, itemId)}
              />
              <IconButton
                small
                icon={X}
                label={t('removeQueued')}
                onClick={() => void chatsApi.discard({ chatId, itemId })}
              />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
