import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/library';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { IconButton } from '../../ui/button';
import { lazyDialog, lazyView } from '../../ui/lazy-view';
import { subjectOf, useDialog } from './chat-actions';
import { openChatMenu } from './chat-menu';
import { useFind } from './find/find-store';

// What the feature mounts at launch. Each loads its view only when that is first needed.
const RenameDialog = lazyDialog(async () => (await import('./rename-dialog')).RenameDialog);
const ExportDialog = lazyDialog(async () => (await import('./export-dialog')).ExportDialog);
const FindBar = lazyDialog(async () => (await import('./find/find-bar')).FindBar);
const Highlights = lazyView(async () => (await import('./find/highlights')).Highlights);
const FileNotices = lazyView(async () => (await import('./notices/file-notices')).FileNotices);

/** Both open on a key, and more keys follow at once. */
export function preloadFields(): void {
  void FindBar.preload();
  void RenameDialog.preload();
}

export function ChatDialogs(): ReactNode {
  const open = useDialog((store) => store.open);
  if (!open) return null;
  return open.kind === 'rename' ? <RenameDialog chat={open.chat} /> : <ExportDialog chat={open.chat} />;
}

export function ChatMenuButton({ chatId }: ChatProps): ReactNode {
  if (useChat(chatId, ({ blank }) => blank)) return null;
  return (
    <IconButton
      icon={Ellipsis}
      label={t('chatOptions')}
      aria-haspopup="menu"
      onClick={({ currentTarget }) =>
        void subjectOf(chatId).then((chat) => chat && openChatMenu(currentTarget, chat))
      }
    />
  );
}

export function Finder({ chatId }: ChatProps): ReactNode {
  const isOpen = useFind((store) => store.openIn === chatId);
  const spot = useFind((store) => (store.spot?.chatId === chatId ? store.spot : null));
  return (
    <>
      {isOpen && <FindBar chatId={chatId} />}
      {spot && <Highlights spot={spot} />}
    </>
  );
}

export function ChatNotices({ chatId }: ChatProps): ReactNode {
  const hasFile = useChat(chatId, ({ blank, temporary }) => !blank || temporary);
  return hasFile ? <FileNotices chatId={chatId} /> : null;
}
