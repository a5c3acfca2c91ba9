import { t } from '../../../locales/library';
import { onShownChat } from '../../app/chat-store';
import type { Action, Feature } from '../../app/feature';
import { whenIdle } from '../../app/when-idle';
import { showToast } from '../../ui/toast';
import {
  archive,
  askExport,
  askName,
  copyTerminalCommand,
  duplicate,
  importChat,
  importDropped,
  remove,
  rename,
  startTemporary,
  type Subject,
  subjectOf,
  tellOfFailedRemovals,
  togglePin,
} from './chat-actions';
import { ChatDialogs, ChatMenuButton, ChatNotices, Finder, preloadFields } from './chat-controls';
import { CopyRichText } from './copy-rich-text';
import { closeFindOnLeaving, openFind } from './find/find-store';
import { LibrarySidebar } from './library-sidebar';
import { followList } from './list/list-store';
import { goToNeighbour } from './list/navigation';
import { followIndex, startSearch } from './search/search-store';

type Run = (chat: Subject, argument?: string) => unknown;

function onBegunChat(run: Run): Action['run'] {
  return onShownChat(async (chatId, argument) => {
    const chat = await subjectOf(chatId);
    return chat ? run(chat, argument) : showToast({ message: t('nothingYet') });
  });
}

function onSavedChat(run: Run): Action['run'] {
  return onBegunChat((chat, argument) =>
    chat.temporary ? showToast({ message: t('notForTemporary') }) : run(chat, argument),
  );
}

const renameOrAsk: Run = (chat, name) => (name?.trim() ? rename(chat, name) : askName(chat));

export const feature: Feature = {
  actions: [
    {
      id: 'new-temporary-chat',
      label: t('newTemporary'),
      menu: 'file',
      shortcut: 'CmdOrCtrl+Shift+T',
      run: startTemporary,
    },
    { id: 'import-chat', label: t('importChat'), menu: 'file', run: importChat },
    { id: 'export-chat', label: t('exportAction'), menu: 'file', run: onBegunChat(askExport) },
    {
      id: 'find-in-chat',
      label: t('findInChat'),
      menu: 'edit',
      shortcut: 'CmdOrCtrl+F',
      run: onShownChat(openFind),
    },
    {
      id: 'search-chats',
      label: t('searchChats'),
      menu: 'edit',
      shortcut: 'CmdOrCtrl+Shift+F',
      run: startSearch,
    },
    {
      id: 'next-chat',
      label: t('nextChat'),
      menu: 'view',
      shortcut: 'Ctrl+Tab',
      run: onShownChat((chatId) => goToNeighbour(chatId, 1)),
    },
    {
      id: 'previous-chat',
      label: t('previousChat'),
      menu: 'view',
      shortcut: 'Ctrl+Shift+Tab',
      run: onShownChat((chatId) => goToNeighbour(chatId, -1)),
    },
    { id: 'rename-chat', label: t('renameChat'), menu: 'chat', run: onSavedChat(renameOrAsk) },
    { id: 'pin-chat', label: t('pinChat'), menu: 'chat', run: onSavedChat(togglePin) },
    { id: 'duplicate-chat', label: t('duplicateChat'), menu: 'chat', run: onSavedChat(duplicate) },
    {
      id: 'continue-in-terminal',
      label: t('continueInTerminal'),
      menu: 'chat',
      run: onSavedChat(copyTerminalCommand),
    },
    { id: 'archive-chat', label: t('archiveChat'), menu: 'chat', run: onSavedChat(archive) },
    { id: 'delete-chat', label: t('deleteChat'), menu: 'chat', run: onSavedChat(remove) },
  ],
  slots: {
    sidebar: [{ order: 10, View: LibrarySidebar }],
    overlay: [{ order: 20, View: ChatDialogs }],
    header: [{ order: 80, View: ChatMenuButton }],
    chat: [{ order: 15, View: Finder }],
    aboveComposer: [{ order: 5, View: ChatNotices }],
    messageActions: [{ order: 11, View: CopyRichText }],
  },
  takeDrop: importDropped,
  start() {
    followList();
    followIndex();
    closeFindOnLeaving();
    tellOfFailedRemovals();
    whenIdle(preloadFields);
  },
};
