import { Archive, CalendarDays, Ellipsis, Folder, Import, MessageCircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/library';
import { t as recovery } from '../../../locales/recovery';
import { IconButton } from '../../ui/button';
import { lazyView } from '../../ui/lazy-view';
import { openMenu } from '../../ui/menu';
import { useLibraryFails } from '../storage/library-notice';
import { importChat, startTemporary } from './chat-actions';
import { ChatList } from './list/chat-list';
import { groupBy, showArchive, useList } from './list/list-store';
import { SearchBox } from './search/search-box';
import { useSearch } from './search/search-store';

const SearchResults = lazyView(async () => (await import('./search/search-results')).SearchResults);

function openListMenu(anchor: Element): void {
  openMenu({
    anchor,
    label: t('listOptions'),
    items: [
      useList.getState().grouping === 'date'
        ? { label: t('groupByFolder'), icon: Folder, run: () => groupBy('folder') }
        : { label: t('groupByDate'), icon: CalendarDays, run: () => groupBy('date') },
      { label: t('archivedChats'), icon: Archive, run: () => showArchive(true) },
      { label: t('newTemporary'), icon: MessageCircleDashed, run: () => void startTemporary() },
      { label: t('importChat'), icon: Import, run: () => void importChat() },
    ],
  });
}

function IndexProgress(): ReactNode {
  const progress = useList((store) => store.progress);
  // The few chats that change in everyday use are indexed before anyone could read this.
  if (progress === null || progress === 0 || progress > 0.98) return null;
  return (
    <p className="border-t px-4.5 py-2 text-xs text-muted tabular-nums">
      {t('preparing', { share: progress })}
    </p>
  );
}

export function LibrarySidebar(): ReactNode {
  const libraryFails = useLibraryFails();
  const searchWaits = useSearch(
    ({ query, answer }) => libraryFails && query.trim() !== (answer?.query ?? ''),
  );
  const isSearching = useSearch(({ answer }) => answer !== null) || searchWaits;
  return (
    <>
      <div className="flex shrink-0 gap-1 px-2 pb-1">
        <SearchBox onFocus={() => void SearchResults.preload()} />
        <IconButton
          icon={Ellipsis}
          label={t('listOptions')}
          aria-haspopup="menu"
          onClick={({ currentTarget }) => openListMenu(currentTarget)}
        />
      </div>
      {searchWaits ? (
        <p className="px-4.5 py-3 text-muted">{recovery('searchWaits')}</p>
      ) : (
        isSearching && <SearchResults />
      )}
      {/* It stays mounted, so that it keeps its place. */}
      <div hidden={isSearching} className="flex min-h-0 flex-1 flex-col">
        <ChatList />
        <IndexProgress />
      </div>
    </>
  );
}
