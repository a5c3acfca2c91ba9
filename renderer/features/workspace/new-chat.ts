import { t } from '../../../locales/frame';
import { createChat } from '../../app/chat-store';
import { focusComposer } from '../../app/draft-store';
import { shellApi } from '../../app/shell';
import { showToast } from '../../ui/toast';

export async function newChat(cwd?: string): Promise<void> {
  if ((await createChat(cwd)) !== 'not-a-folder') return focusComposer();
  showToast({
    message: t('notAFolder'),
    action: { label: t('chooseFolder'), run: () => void newChatInFolder() },
  });
}

export async function newChatInFolder(): Promise<void> {
  const folder = await shellApi.chooseFolder();
  if (folder) await newChat(folder);
}
