import type { ReactNode } from 'react';
import { t } from '../../../locales/failures';
import { isWorking } from '../../../preload/contract/chat-state';
import { chatsApi, useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { pictureFailureIn } from '../attachments/picture-failure';
import { PictureRepair } from '../attachments/picture-repair';
import { failureKind, withoutTypedRemedy } from '../../../rpc-bridge/protocol/failure';
import { useChatModel } from '../models/models-store';
import { openConnectDialog } from '../setup/hosts';
import { pathTo } from '../../../preload/contract/path';
import { useEntries } from '../../app/outline-store';
import { Remedy } from './remedy';
import { usePreviewedLeaf } from './view-store';

export function FailureRow({ chatId, error, last }: ChatProps & { error: string; last: boolean }): ReactNode {
  const kind = failureKind(error);
  const entries = useEntries(chatId);
  const blamed = pictureFailureIn(error);
  const path = blamed ? pathTo(entries) : [];
  const pictureFailure = path.some(({ pictures }) => pictures) ? blamed : undefined;
  const working = useChat(chatId, isWorking);
  const previewing = usePreviewedLeaf(chatId) !== undefined;
  const model = useChatModel(chatId);
  const signedOutOf = kind === 'wrongKey' &&
    model?.signedIn && { id: model.provider, name: model.providerName };
  const resume = (): void => void chatsApi.resume({ chatId });
  return (
    <div className="py-1.5">
      <Notice
        tone="error"
        message={t(pictureFailure ?? (signedOutOf ? 'signedOut' : kind))}
        details={error && withoutTypedRemedy(error)}
      >
        {last && !working && !previewing && (
          <>
            {pictureFailure ? (
              <PictureRepair chatId={chatId} kind={pictureFailure} error={error} path={path} />
            ) : signedOutOf ? (
              <Button small onClick={() => openConnectDialog({ provider: signedOutOf, onConnected: resume })}>
                {t('signInAgain')}
              </Button>
            ) : kind === 'wrongKey' ? (
              <Button small onClick={() => openConnectDialog({ forKey: true, onConnected: resume })}>
                {t('enterKey')}
              </Button>
            ) : (
              <Remedy kind={kind} />
            )}
            <Button small onClick={resume}>
              {t('tryAgain')}
            </Button>
          </>
        )}
      </Notice>
    </div>
  );
}
