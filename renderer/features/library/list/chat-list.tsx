import { Archive, ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { t as common } from '../../../../locales/common';
import { t } from '../../../../locales/library';
import { useChats } from '../../../app/chat-store';
import { Button } from '../../../ui/button';
import { moveFocus } from '../../../ui/move-focus';
import { Notice } from '../../../ui/notice';
import { ChatGroup } from './chat-group';
import { loadList, showArchive, showMore, useList } from './list-store';
import { useGroups } from './use-groups';

function showMoreWhenNear(end: HTMLElement | null): (() => void) | undefined {
  if (!end) return undefined;
  const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && showMore(), {
    root: end.parentElement,
    rootMargin: '200px',
  });
  observer.observe(end);
  return () => observer.disconnect();
}

export function ChatList(): ReactNode {
  const list = useList((store) => store.list);
  const failure = useList((store) => store.failure);
  const archived = useList((store) => store.archived);
  const groups = useGroups();
  const shownId = useChats((store) => store.shownId);
  const rows = groups.flatMap((group) => group.rows);
  const tabStop = rows.find(({ chatId }) => chatId === shownId) ?? rows[0];
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the keys come from its buttons
    <nav aria-label={t('chats')} onKeyDown={moveFocus} className="min-h-0 flex-1 overflow-y-auto px-2 pb-2">
      {archived && (
        <Button
          look="quiet"
          icon={ArrowLeft}
          title={t('backToChats')}
          className="w-full justify-start! px-2.5!"
          onClick={() => showArchive(false)}
        >
          {t('archivedChats')}
        </Button>
      )}
      {failure !== null && (
        <Notice tone="error" message={t('listFailed')} details={failure}>
          <Button small onClick={() => void loadList()}>
            {common('tryAgain')}
          </Button>
        </Notice>
      )}
      {groups.map((group) => (
        <ChatGroup key={group.key} group={group} tabStop={tabStop} />
      ))}
      {list && rows.length === 0 && (
        <p className="px-2.5 py-3 text-muted">{t(archived ? 'noArchived' : 'noChats')}</p>
      )}
      {list?.hasMore && <div key={list.chats.length} ref={showMoreWhenNear} className="h-8" />}
      {list?.hasArchived && !list.hasMore && !archived && (
        <Button
          look="quiet"
          icon={Archive}
          className="w-full justify-start! px-2.5! font-normal!"
          onClick={() => showArchive(true)}
        >
          {t('archivedChats')}
        </Button>
      )}
    </nav>
  );
}
