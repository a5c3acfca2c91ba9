import { Search, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { t } from '../../../../locales/library';
import { IconButton } from '../../../ui/button';
import { openHit } from './open-hit';
import { activeHit, HITS_ID, setQuery, useSearch } from './search-store';

function onKeyDown(event: KeyboardEvent): void {
  const { query, answer, active } = useSearch.getState();
  if (event.nativeEvent.isComposing || !query) return;
  const hits = answer?.hits ?? [];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];

  if (step && hits.length > 0) useSearch.setState({ active: (active + step + hits.length) % hits.length });
  else if (event.key === 'Enter') void activeHit().then((hit) => hit && openHit(hit, query));
  else if (event.key === 'Escape') setQuery('');
  else return;
  event.preventDefault();
}

export function SearchBox({ onFocus }: { onFocus: () => void }): ReactNode {
  const { query, answer, active, wantsFocus } = useSearch();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!wantsFocus) return;
    input.current?.focus();
    input.current?.select();
    useSearch.setState({ wantsFocus: false });
  }, [wantsFocus]);
  const hasHits = Boolean(answer?.hits[active]);
  return (
    <div className="relative min-w-0 flex-1">
      <Search
        size={15}
        aria-hidden
        className="pointer-events-none absolute top-2 left-2.5 mt-px text-muted"
      />
      <input
        ref={input}
        type="search"
        aria-label={t('searchChats')}
        aria-controls={hasHits ? HITS_ID : undefined}
        aria-activedescendant={hasHits ? `${HITS_ID}-${active}` : undefined}
        placeholder={t('searchChats')}
        spellCheck={false}
        value={query}
        onFocus={onFocus}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={onKeyDown}
        className="h-8 w-full rounded-lg bg-hover pr-8 pl-8.5 -outline-offset-2 focus:bg-raised [&::-webkit-search-cancel-button]:hidden"
      />
      {query && (
        <IconButton
          small
          icon={X}
          label={t('clearSearch')}
          className="absolute top-0.5 right-0.5"
          onClick={() => {
            setQuery('');
            input.current?.focus();
          }}
        />
      )}
    </div>
  );
}
