import { memo, type ReactNode } from 'react';
import { t as failures } from '../../../locales/failures';
import { t } from '../../../locales/conversation';
import type { OutboxItem } from '../../../preload/contract/chat-state';
import { chatsApi, useChat } from '../../app/chat-store';
import { takeBackToDraft } from '../../app/draft-store';
import type { ChatProps } from '../../app/feature';
import { Slot } from '../../app/slot';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { DraftAttachments } from '../attachments/message-attachments';
import { failureKind, withoutTypedRemedy } from '../../../rpc-bridge/protocol/failure';
import { QuestionBubble } from './question-bubble';
import { Remedy } from './remedy';
import { RunStatus } from './run-status';
import { usePreviewedLeaf } from './view-store';

/** What follows the last message: those that are not in the file yet, and what the agent is doing. */
export const TranscriptEnd = memo(function TranscriptEnd({ chatId }: ChatProps): ReactNode {
  const outbox = useChat(chatId, (chat) => chat.outbox);
  if (usePreviewedLeaf(chatId)) return null;
  return (
    <>
      {outbox
        .filter(({ status }) => status !== 'queued' && status !== 'delivered')
        .map((item) => (
          <div key={item.id} className="flex flex-col items-end gap-2 pt-3">
            <div className="flex w-full flex-col items-end">
              <DraftAttachments draft={item.message} />
              <QuestionBubble id={item.id} text={item.message.text} />
            </div>
            {item.status === 'unsent' ? (
              <NotSent chatId={chatId} item={item} />
            ) : (
              <p className="min-h-6 text-xs text-muted">{item.status === 'unsure' && t('unsure')}</p>
            )}
          </div>
        ))}
      <Slot name="transcriptEnd" props={{ chatId }} />
      <RunStatus chatId={chatId} />
    </>
  );
});

function NotSent({ chatId, item: { id: itemId, error } }: ChatProps & { item: OutboxItem }): ReactNode {
  const kind = failureKind(error ?? '');
  return (
    <div className="self-stretch">
      <Notice
        tone="warning"
        message={kind === 'other' ? t('notSent') : t('notSentBecause', { cause: failures(kind) })}
        details={error && withoutTypedRemedy(error)}
      >
        {kind !== 'other' && <Remedy kind={kind} />}
        <Button small onClick={() => void takeBackToDraft(chatId, itemId)}>
          {t('edit')}
        </Button>
        <Button small onClick={() => void chatsApi.sendNow({ chatId, itemId })}>
          {t('sendAgain')}
        </Button>
      </Notice>
    </div>
  );
}
