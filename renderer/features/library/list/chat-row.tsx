import { CircleAlert, Ellipsis, FileWarning } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode } from 'react';
import { t } from '../../../../locales/library';
import { isWorking } from '../../../../preload/contract/chat-state';
import { useChats } from '../../../app/chat-store';
import { refreshOutline } from '../../../app/outline-store';
import { IconButton } from '../../../ui/button';
import { Spinner } from '../../../ui/spinner';
import { askName, remove, titleOf } from '../chat-actions';
import { openChatMenu } from '../chat-menu';
import type { Row } from './groups';
import { goToChat } from './navigation';

const MARKS = {
  needsYou: <CircleAlert size={15} aria-hidden className="text-warning" />,
  working: <Spinner />,
  unread: <span className="size-2 rounded-full bg-accent" />,
};

function useMark({ chatId = '', unread }: Row): keyof typeof MARKS | null {
  return useChats(({ chats: { [chatId]: chat } }) => {
    if (chat && chat.needsYou.length > 0) return 'needsYou';
    if (chat && isWorking(chat)) return 'working';
    return unread ? 'unread' : null;
  });
}

/** The list is one stop for Tab, and arrows move within it. */
export const ChatRow = memo(function ChatRow({ isTabStop, ...row }: Row & { isTabStop: boolean }): ReactNode {
  const isShown = useChats(({ shownId }) => shownId === row.chatId);
  const mark = useMark(row);
  const tabIndex = isTabStop ? 0 : -1;

  function onKeyDown({ key }: KeyboardEvent): void {
    if (!row.file || row.temporary) return;
    if (key === 'F2') askName(row);
    if (key === 'Delete') void remove(row);
  }
  return (
    <li className={`group flex h-8 items-center rounded-lg ${isShown ? 'bg-selected' : 'hover:bg-hover'}`}>
      <button
        type="button"
        data-row
        tabIndex={tabIndex}
        aria-current={isShown ? 'page' : undefined}
        title={titleOf(row)}
        // The file is read while the button is still down.
        onPointerDown={({ button }) => button === 0 && row.file && void refreshOutline(row.file)}
        onClick={() => void goToChat(row)}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => {
          event.preventDefault();
          if (row.file) openChatMenu(event.currentTarget, row);
        }}
        className="flex h-full min-w-0 flex-1 items-center gap-2 rounded-lg px-2.5 text-start -outline-offset-2"
      >
        {row.unreadable && <FileWarning size={15} aria-hidden className="text-muted" />}
        <span dir="auto" className={`flex-1 truncate text-left ${mark === 'unread' ? 'font-semibold' : ''}`}>
          {titleOf(row)}
        </span>
        {mark && (
          <span title={t(mark)} className="relative flex w-3.5 justify-center text-muted">
            {MARKS[mark]}
            <span className="sr-only">{t(mark)}</span>
          </span>
        )}
      </button>
      {row.file && (
        <IconButton
          small
          icon={Ellipsis}
          label={t('chatOptions')}
          tabIndex={tabIndex}
          aria-haspopup="menu"
          onClick={({ currentTarget }) => openChatMenu(currentTarget, row)}
          className="not-group-focus-within:not-group-hover:w-0 not-group-focus-within:not-group-hover:overflow-hidden"
        />
      )}
    </li>
  );
});
