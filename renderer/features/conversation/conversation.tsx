import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common';
import { t } from '../../../locales/conversation';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { runAction } from '../../app/features';
import { refreshOutline, useChatEnd, useOutline } from '../../app/outline-store';
import { Slot } from '../../app/slot';
import { Button } from '../../ui/button';
import { lazyView } from '../../ui/lazy-view';
import { Notice } from '../../ui/notice';
import { ChatWaits, useChatWaits } from '../storage/chat-waits';
import { isActive } from './is-active';
import { useRows } from './use-rows';

export const Transcript = lazyView(async () => (await import('./transcript')).Transcript);

export function Conversation({ chatId }: ChatProps): ReactNode {
  const rows = useRows(chatId);
  const file = useChat(chatId, (chat) => chat.file);
  const blank = useChat(chatId, (chat) => chat.blank);
  const active = useChat(chatId, isActive);
  // With the library away there is no outline to wait for.
  const isUnsure = useChat(chatId, (chat) => chat.outbox.some(({ status }) => status === 'unsure'));
  const outline = useOutline(file);
  const onlyEnd = useChatEnd(file) !== undefined;
  const waits = useChatWaits(chatId);
  if (rows.length > 0 || isUnsure || (active && (blank || outline)))
    return <Transcript chatId={chatId} rows={rows} onlyEnd={onlyEnd} />;
  return (
    <section aria-label={t('conversation')} className="flex min-h-0 flex-1 flex-col overflow-y-auto px-5">
      <div className="m-auto flex w-full max-w-column flex-col gap-6 py-6">
        {(blank || typeof outline === 'object') && <Slot name="emptyChat" props={{ chatId }} />}
        {waits && <ChatWaits />}
        {!blank && file && typeof outline === 'string' && (
          <Notice
            tone="error"
            message={t(outline === 'missing' ? 'fileMissing' : 'fileUnreadable')}
            details={file}
          >
            <Button small onClick={() => void refreshOutline(file)}>
              {common('tryAgain')}
            </Button>
            <Button small onClick={() => runAction('new-chat')}>
              {t('startNewChat')}
            </Button>
          </Notice>
        )}
      </div>
    </section>
  );
}
