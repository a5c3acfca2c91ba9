import { t } from '../../../locales/usage';
import { isWorking } from '../../../preload/contract/chat-state';
import { chatsApi, chatState } from '../../app/chat-store';
import { showToast } from '../../ui/toast';

export async function compact(chatId: string, instructions = ''): Promise<void> {
  // Pi would abort the run to compact.
  if (isWorking(chatState(chatId))) showToast({ message: t('compactLater') });
  else await chatsApi.compact({ chatId, instructions: instructions.trim() || undefined });
}
