import { Folder, FolderOpen, FolderPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/frame';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { shellApi } from '../../app/shell';
import { Button } from '../../ui/button';
import { lastNameIn } from '../../ui/last-name';
import { opensMenu } from '../../ui/menu';
import { newChatInFolder } from './new-chat';

export function FolderButton({ chatId }: ChatProps): ReactNode {
  const cwd = useChat(chatId, (chat) => chat.cwd);
  const blank = useChat(chatId, (chat) => chat.blank);
  const name = lastNameIn(cwd);
  const items = [
    {
      label: t(blank ? 'chooseAnotherFolder' : 'newChatInFolder'),
      icon: FolderPlus,
      run: () => void newChatInFolder(),
    },
    { label: t('showFolder'), icon: FolderOpen, run: () => void shellApi.showFolder({ path: cwd }) },
  ];
  return (
    <Button
      look="quiet"
      icon={Folder}
      title={cwd}
      aria-label={t('folder', { name })}

      {...opensMenu(t('folder', { name }), items)}
    >
      <span className="max-w-36 truncate @max-lg:max-w-20 @max-sm:hidden">{name}</span>
    </Button>
  );
}
