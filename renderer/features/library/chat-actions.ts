import { create } from 'zustand';
import { t } from '../../../locales/library';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { chatState } from '../../app/chat-store';
import { libraryApi, outlineOnceRead } from '../../app/outline-store';
import { showToast } from '../../ui/toast';
import { chatFilesApi } from './api';
import type { Row } from './list/groups';

export type Subject = Omit<Row, 'modified'>;

export const useDialog = create<{ open: { kind: 'rename' | 'export'; chat: Subject } | null }>(() => ({
  open: null,
}));

export function closeDialog(): void {
  useDialog.setState({ open: null });
}

export function titleOf({ title, unreadable }: Pick<Subject, 'title' | 'unreadable'>): string {
  return title || t(unreadable ? 'unreadable' : 'untitled');
}

/** Null for a chat in which nothing has been said. */
export async function subjectOf(chatId: string): Promise<Subject | null> {
  const { file, cwd, blank, temporary } = chatState(chatId);
  if (!file || blank) return null;
  const outline = await outlineOnceRead(file);
  const title = typeof outline === 'object' ? outline.title : '';
  return {
    chatId,
    file,
    cwd,
    temporary,
    title,
    unreadable: outline === 'unreadable',
    ...(await libraryApi.marks({ file })),
  };
}

export function askName(chat: Subject): void {
  useDialog.setState({ open: { kind: 'rename', chat } });
}

export function askExport(chat: Subject): void {
  useDialog.setState({ open: { kind: 'export', chat } });
}

export async function rename({ file }: Subject, name: string): Promise<void> {
  await chatFilesApi
    .rename({ file, name })
    .catch((error: unknown) =>
      showToast({ tone: 'error', message: t('renameFailed'), details: messageOf(error) }),
    );
}

export function togglePin({ file, pinned }: Subject): Promise<void> {
  return chatFilesApi.mark({ file, pinned: !pinned, archived: false });
}

export async function archive(chat: Subject): Promise<void> {
  await chatFilesApi.mark({ file: chat.file, archived: true });
  showToast({
    message: t('archived', { title: titleOf(chat) }),
    action: { label: t('undo'), run: () => void unarchive(chat) },
  });
}

export function unarchive({ file }: Subject): Promise<void> {
  return chatFilesApi.mark({ file, archived: false });
}

export function duplicate({ file }: Subject): Promise<void> {
  return chatFilesApi.duplicate({ file });
}

export async function remove(chat: Subject): Promise<void> {
  const { file } = chat;
  const undo = async (): Promise<void> => {
    if ((await chatFilesApi.undoRemove({ file })) === 'too-late') showToast({ message: t('inTrash') });
  };
  showToast({
    durationMs: await chatFilesApi.remove({ file }),
    message: t('deleted', { title: titleOf(chat) }),
    action: { label: t('undo'), run: () => void undo() },
  });
}

export function tellOfFailedRemovals(): void {
  chatFilesApi.on('removeFailed', ({ file, details }) =>
    showToast({
      tone: 'error',
      message: t('removeFailed'),
      details,
      action: { label: t('showFile'), run: () => void chatFilesApi.showFile({ file }) },
    }),
  );
}

export async function copyTerminalCommand({ file }: Subject): Promise<void> {
  await navigator.clipboard.writeText(await chatFilesApi.terminalCommand({ file }));
  showToast({ message: t('commandCopied') });
}

export function startTemporary(): Promise<void> {
  return chatFilesApi.startTemporary();
}

export async function importChat(): Promise<void> {
  const outcome = await chatFilesApi.import({});
  if (outcome === 'imported' || outcome === 'declined') showToast({ message: t(outcome) });
  if (outcome === 'not-a-chat') showToast({ tone: 'warning', message: t('notAChat') });
}

/** False for a file that is no chat, such as a data file with the same ending. */
export async function importDropped(path: string): Promise<boolean> {
  const outcome = /\.jsonl$/i.test(path) && (await chatFilesApi.import({ path }));
  const isChat = outcome === 'imported' || outcome === 'declined';
  if (isChat) showToast({ message: t(outcome) });
  return isChat;
}
