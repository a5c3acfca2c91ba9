import { t } from '../../../../locales/map';
import { chatsApi, createChat, chatState, openChat, showChat } from '../../../app/chat-store';
import { restoreToDraft } from '../../../app/draft-store';
import { useLayout } from '../../../app/layout-store';
import { outlineOnceRead } from '../../../app/outline-store';
import { showToast } from '../../../ui/toast';
import { previewedLeaf } from '../../conversation/view-store';
import { chatFilesApi } from '../../library/api';
import { mapLibraryApi, movesApi } from '../map-store';
import { pathTo, turnsOf, type Turn } from '../tree/turns';

/** Opens a new chat that has all up to an entry; with none, an empty one in the same folder. */
async function openCopy(chatId: string, leafId: string | null): Promise<string> {
  const { file, cwd } = chatState(chatId);
  const outline = await outlineOnceRead(file);
  const name = t('copyName', { title: typeof outline === 'object' ? outline.title : '' });
  const copyId =
    file && leafId
      ? await openChat({ file: await mapLibraryApi.branchOff({ file, leafId, name }), cwd })
      : await createChat(cwd);
  if (copyId === 'not-a-folder') throw new Error(`No such folder: ${cwd}`);
  if (file) await chatsApi.markAsCopy({ chatId: copyId, source: file });
  await showChat(copyId);
  useLayout.setState({ panelFills: false });
  showToast({ message: t('inNewChat') });
  return copyId;
}

async function mayCopy(chatId: string, entryId: string, position: 'before' | 'at'): Promise<boolean> {
  const isAllowed = await chatFilesApi.mayCopy({ chatId, entryId, position });
  if (!isAllowed) showToast({ message: t('declined') });
  return isAllowed;
}

export async function cloneChat(chatId: string, leafId: string): Promise<void> {
  if (await mayCopy(chatId, leafId, 'at')) await openCopy(chatId, leafId);
}

/** Opens a new chat that has all before a question, with that question ready to be changed. */
export async function forkChat(chatId: string, question: Turn): Promise<void> {
  if (!(await mayCopy(chatId, question.id, 'before'))) return;
  const draft = await movesApi.draftOf({ chatId, entryId: question.id });
  restoreToDraft(await openCopy(chatId, question.parent && (question.entries[0]?.parentId ?? null)), [draft]);
}

/** For the menu and the typed commands, which mean the last turn on screen. */
export async function copyFromLastTurn(chatId: string, how: 'clone' | 'fork'): Promise<void> {
  const { file, temporary } = chatState(chatId);
  const outline = await outlineOnceRead(file);
  const tree = turnsOf(typeof outline === 'object' ? outline.entries : []);
  const last = tree.turnOf.get(previewedLeaf(chatId) ?? '') ?? tree.current;
  const question = pathTo(last).findLast(({ kind }) => kind === 'question');
  if (temporary || !last || !question)
    showToast({ message: t(temporary ? 'temporaryNotCopied' : 'nothingToCopy') });
  else if (how === 'fork') await forkChat(chatId, question);
  else await cloneChat(chatId, last.endId);
}
