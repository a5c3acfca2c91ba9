import { t } from '../../../locales/frame';
import { useChats } from '../../app/chat-store';
import type { Feature } from '../../app/feature';
import { toggleSidebar, useLayout } from '../../app/layout-store';
import { FolderButton } from './folder-button';
import { newChat, newChatInFolder } from './new-chat';

export const feature: Feature = {
  actions: [
    {
      id: 'new-chat',
      order: -2,
      label: t('newChat'),
      menu: 'file',
      shortcut: 'CmdOrCtrl+N',
      run: () => newChat(),
    },
    {
      id: 'new-chat-in-folder',
      order: -1,
      label: t('newChatInFolder'),
      menu: 'file',
      shortcut: 'CmdOrCtrl+O',
      run: newChatInFolder,
    },
    {
      id: 'toggle-sidebar',
      label: t('toggleSidebar'),
      menu: 'view',
      shortcut: 'CmdOrCtrl+B',
      run: toggleSidebar,
    },
  ],
  slots: { header: [{ order: 10, View: FolderButton }] },
  start() {
    // A floating sidebar has done its job once a chat is chosen.
    useChats.subscribe(({ shownId }, before) => {
      if (shownId !== before.shownId && useLayout.getState().narrow)
        useLayout.setState({ sidebarOpen: false });
    });
  },
};
