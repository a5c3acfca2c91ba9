import {
  Archive,
  ArchiveRestore,
  CopyPlus,
  Download,
  FolderOpen,
  Pencil,
  Pin,
  PinOff,
  SquareTerminal,
  Trash2,
  X,
} from 'lucide-react';
import { t } from '../../../locales/library';
import { openMenu } from '../../ui/menu';
import type { MenuItem } from '../../ui/menu-item';
import { chatFilesApi } from './api';
import {
  archive,
  askExport,
  askName,
  copyTerminalCommand,
  duplicate,
  remove,
  togglePin,
  unarchive,
  type Subject,
} from './chat-actions';

function itemsFor(chat: Subject): MenuItem[] {
  const item = (label: string, icon: MenuItem['icon'], run: (chat: Subject) => unknown): MenuItem => ({
    label,
    icon,
    run: () => void run(chat),
  });
  const { chatId = '', file } = chat;
  const exportItem = item(t('export'), Download, askExport);
  if (chat.temporary) {
    return [
      exportItem,
      { ...item(t('closeTemporary'), X, () => chatFilesApi.closeTemporary({ chatId })), danger: true },
    ];
  }
  const forAnyFile = [
    chat.archived ? item(t('unarchive'), ArchiveRestore, unarchive) : item(t('archive'), Archive, archive),
    item(t('showFile'), FolderOpen, () => chatFilesApi.showFile({ file })),
    { ...item(t('delete'), Trash2, remove), danger: true },
  ];
  if (chat.unreadable) return forAnyFile;
  return [
    item(t('rename'), Pencil, askName),
    chat.pinned ? item(t('unpin'), PinOff, togglePin) : item(t('pin'), Pin, togglePin),
    item(t('duplicate'), CopyPlus, duplicate),
    exportItem,
    item(t('continueInTerminal'), SquareTerminal, copyTerminalCommand),
    ...forAnyFile,
  ];
}

export function openChatMenu(anchor: Element, chat: Subject): void {
  openMenu({ anchor, label: t('chatOptions'), items: itemsFor(chat) });
}
