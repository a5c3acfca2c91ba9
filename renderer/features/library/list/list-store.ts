import { create } from 'zustand';
import type { ChatList } from '../../../../preload/contract/library';
import { messageOf } from '../../../../rpc-bridge/protocol/peer';
import { onLibraryRestart } from '../../../app/connection';
import { libraryApi } from '../../../app/outline-store';
import type { Grouping } from './groups';

const FIRST_PAGE = 40;
const NEXT_PAGE = 200;
const GROUPING_KEY = 'library.grouping.v1';

interface ListStore {
  list: ChatList | null;
  failure: string | null;
  limit: number;
  archived: boolean;
  grouping: Grouping;
  /** Of the index, while it is being filled. */
  progress: number | null;
}

export const useList = create<ListStore>(() => ({
  list: null,
  failure: null,
  limit: FIRST_PAGE,
  archived: false,
  grouping: localStorage.getItem(GROUPING_KEY) === 'folder' ? 'folder' : 'date',
  progress: null,
}));

let latestRequest = 0;

export async function loadList(): Promise<void> {
  const request = ++latestRequest;
  const { limit, archived, grouping, list } = useList.getState();
  // Any chat may be the first of its folder, so that view takes them all, once the first screen is up.
  const wantsAll = grouping === 'folder';
  try {
    const loaded = await libraryApi.list({
      archived,
      limit: wantsAll && list ? Number.MAX_SAFE_INTEGER : limit,
    });
    if (request !== latestRequest) return;
    useList.setState({ list: loaded, failure: null });
    if (wantsAll && loaded.hasMore) await loadList();
  } catch (error) {
    if (request === latestRequest) useList.setState({ failure: messageOf(error) });
  }
}

function changeList(changes: Partial<ListStore>): void {
  useList.setState(changes);
  void loadList();
}

export function showMore(): void {
  changeList({ limit: useList.getState().limit + NEXT_PAGE });
}

export function showArchive(archived: boolean): void {
  changeList({ archived, list: null, limit: FIRST_PAGE });
}

export function groupBy(grouping: Grouping): void {
  localStorage.setItem(GROUPING_KEY, grouping);
  changeList({ grouping });
}

export function followList(): void {
  libraryApi.on('listChanged', () => void loadList());
  libraryApi.on('indexChanged', ({ progress }) => useList.setState({ progress }));
  onLibraryRestart(() => void loadList());
  // The day may have changed, and with it the groups.
  window.addEventListener('focus', () => void loadList());
  void loadList();
}
