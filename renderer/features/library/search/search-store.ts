import { create } from 'zustand';
import type { SearchHit } from '../../../../preload/contract/library';
import { messageOf } from '../../../../rpc-bridge/protocol/peer';
import { useLayout } from '../../../app/layout-store';
import { libraryApi } from '../../../app/outline-store';

interface Answer {
  query: string;
  hits: SearchHit[];
  progress: number | null;
  failure?: string;
}

interface SearchStore {
  query: string;
  /** The last to arrive, which may be for an earlier query. */
  answer: Answer | null;
  active: number;
  /** The box takes the focus, and clears this, as soon as it is on screen. */
  wantsFocus: boolean;
}

export const useSearch = create<SearchStore>(() => ({
  query: '',
  answer: null,
  active: 0,
  wantsFocus: false,
}));

export const HITS_ID = 'search-hits';

let isSearching = false;
let isStale = false;

/** One search runs at a time, so fast typing skips the queries that it has already passed. */
export async function refreshSearch(): Promise<void> {
  isStale = true;
  if (isSearching) return;
  isSearching = true;
  while (isStale) {
    isStale = false;
    const query = useSearch.getState().query.trim();
    if (!query) break;
    const found = await libraryApi
      .search({ query })
      .catch((error: unknown) => ({ hits: [], progress: null, failure: messageOf(error) }));
    if (useSearch.getState().query.trim()) useSearch.setState({ answer: { query, ...found } });
  }
  isSearching = false;
}

/** The marked hit of the query as it is now, for an Enter that comes before the answer. */
export function activeHit(): Promise<SearchHit | undefined> {
  const asked = useSearch.getState().query.trim();
  if (!asked) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const look = ({ query, answer, active }: SearchStore): void => {
      if (query.trim() === asked && answer?.query !== asked) return;
      stopLooking();
      resolve(query.trim() === asked ? answer?.hits[active] : undefined);
    };
    const stopLooking = useSearch.subscribe(look);
    look(useSearch.getState());
  });
}

export function setQuery(query: string): void {
  useSearch.setState({ query, active: 0, ...(!query.trim() && { answer: null }) });
  void refreshSearch();
}

export function startSearch(query?: string): void {
  useLayout.setState({ sidebarOpen: true });
  useSearch.setState({ wantsFocus: true });
  if (query) setQuery(query);
}

export function followIndex(): void {
  libraryApi.on('indexChanged', () => void refreshSearch());
  libraryApi.on('listChanged', () => void refreshSearch());
}
