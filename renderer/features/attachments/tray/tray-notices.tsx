import type { ReactNode } from 'react';
import { t } from '../../../../locales/attachments';
import type { Attachment } from '../../../../preload/contract/attachment';
import { useChat } from '../../../app/chat-store';
import type { ChatProps } from '../../../app/feature';
import { Button } from '../../../ui/button';
import { DismissButton, Notice } from '../../../ui/notice';
import { useRemembered } from '../../../ui/use-remembered';
import { newChat } from '../../workspace/new-chat';
import { SightNotice } from './sight-notice';
import { changeTray, removeAttachment, useTray } from './tray-store';

function FolderOffer({ chatId, folder }: ChatProps & { folder: Attachment }): ReactNode {
  const [declined, setDeclined] = useRemembered<boolean>(`folder ${folder.id}`, false);
  const blank = useChat(chatId, (chat) => chat.blank);
  const cwd = useChat(chatId, (chat) => chat.cwd);
  if (declined || cwd === folder.location) return null;
  const accept = (): void => {
    removeAttachment(chatId, folder);
    void newChat(folder.location);
  };
  return (
    <Notice tone="info" message={t('folderOffer', { name: folder.name })}>
      <Button small look="primary" onClick={accept}>
        {t(blank ? 'useFolder' : 'newChatThere')}
      </Button>
      <Button small onClick={() => setDeclined(true)}>
        {t('justAttach')}
      </Button>
    </Notice>
  );
}

export function TrayNotices({ chatId, attachments }: ChatProps & { attachments: Attachment[] }): ReactNode {
  const { problems, waiting } = useTray(chatId);
  const folder = attachments.findLast(({ kind }) => kind === 'folder');
  return (
    <>
      {problems.map((problem, index) => (
        <div key={index} role="alert">
          <Notice tone="error" {...problem}>
            <DismissButton onClick={() => changeTray(chatId, { problems: problems.toSpliced(index, 1) })} />
          </Notice>
        </div>
      ))}
      {attachments
        .filter(({ guessed }) => guessed)
        .map(({ id, name }) => (
          <div key={id} role="status">
            <Notice tone="warning" message={t('encodingGuessed', { name })} />
          </div>
        ))}
      {folder && <FolderOffer chatId={chatId} folder={folder} />}
      <SightNotice chatId={chatId} attachments={attachments} />
      {waiting && (
        <div role="status">
          <Notice tone="info" message={t('sendsWhenReady')} />
        </div>
      )}
    </>
  );
}
