import { t } from '../../../locales/commands';
import { textOf } from '../../../preload/contract/body-of';
import { chatState } from '../../app/chat-store';
import { libraryApi, outlineOf, refreshOutline } from '../../app/outline-store';
import { showToast } from '../../ui/toast';
import { pathTo } from '../../../preload/contract/path';

export async function copyLastAnswer(chatId: string): Promise<void> {
  const { file } = chatState(chatId);
  if (file) await refreshOutline(file);
  const outline = outlineOf(file);
  const path = typeof outline === 'object' ? pathTo(outline.entries) : [];
  const answer = path.findLast(({ kind, length }) => kind === 'assistant' && length > 0);
  const [body] = file && answer ? await libraryApi.bodies({ file, ids: [answer.id] }) : [];
  if (body) await navigator.clipboard.writeText(textOf(body));
  showToast({ message: t(body ? 'answerCopied' : 'noAnswerYet') });
}
