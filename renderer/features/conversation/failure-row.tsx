import type { ReactNode } from 'react';
import { t } from '../../../locales/failures';
import { isWorking } from '../../../preload/contract/chat-state';
import { chatsApi, useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { failureKind } from './failure';
import { Remedy } from './remedy';
import { usePreviewedLeaf } from './view-store';

export function FailureRow({ chatId, error, last }: ChatProps & { error: string; last: boolean }): ReactNode {
  const kind = failureKind(error);
  const working = useChat(chatId, isWorking);
  const previewing = usePreviewedLeaf(chatId) !== undefined;
  return (
    <div className="py-1.5">
      <Notice tone="error" message={t(kind)} details={error}>
        {last && !working && !previewing && (
          <>
            <Remedy kind={kind} />
            <Button small onClick={() => void chatsApi.resume({ chatId })}>
              {t('tryAgain')}
            </Button>
          </>
        )}
      </Notice>
    </div>
  );
}
