import type { ReactNode } from 'react';
import { t } from '../../../locales/conversation';
import { t as failures } from '../../../locales/failures';
import { isWorking, type Activity } from '../../../preload/contract/chat-state';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { failureKind } from '../../../rpc-bridge/protocol/failure';
import { useSecondsUntil } from '../../ui/use-seconds-until';

const LABELS = {
  idle: 'working',
  answering: 'working',
  compacting: 'compacting',
  stopping: 'stopping',
} as const;

export function RunStatus({ chatId }: ChatProps): ReactNode {
  const activity = useChat(chatId, (chat) => chat.activity);
  const shown = useChat(chatId, (chat) => isWorking(chat) && chat.needsYou.length === 0);
  if (!shown) return null;
  if (activity.kind === 'retrying') return <Retrying {...activity} />;
  return (
    <p className="flex h-10 items-center gap-2 text-muted">
      <Spinner />
      {t(LABELS[activity.kind])}
    </p>
  );
}

function Retrying({ attempt, maxAttempts, at, error }: Extract<Activity, { kind: 'retrying' }>): ReactNode {
  const seconds = Math.max(1, useSecondsUntil(at));
  const message = t('retrying', { cause: failures(failureKind(error)), seconds, attempt, maxAttempts });
  return <Notice tone="warning" message={message} details={error} />;
}
