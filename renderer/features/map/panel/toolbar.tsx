import {
  Bookmark,
  ChevronDown,
  ChevronUp,
  CircleAlert,
  Download,
  FilePen,
  Image,
  ListFilter,
  Search as SearchIcon,
} from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { Button, IconButton } from '../../../ui/button';
import { opensMenu } from '../../../ui/menu';
import type { Search } from './use-search';

const FILTER_BUTTONS = [
  { name: 'labelled', label: 'filterLabelled', icon: Bookmark },
  { name: 'pictures', label: 'filterPictures', icon: Image },
  { name: 'files', label: 'filterFiles', icon: FilePen },
  { name: 'errors', label: 'filterErrors', icon: CircleAlert },
] as const;

interface ToolbarProps {
  search: Search;
  onSearch: (search: Search) => void;
  /** Null while nothing is searched for. `number` is 0 until the user steps to a match. */
  found: { number: number; count: number } | null;
  onStep: (step: 1 | -1) => void;
  onSave: (format: 'svg' | 'png') => void;
}

export function Toolbar({ search, onSearch, found, onStep, onSave }: ToolbarProps): ReactNode {
  const [filtersOpen, setFiltersOpen] = useState(false);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') onStep(event.shiftKey ? -1 : 1);
    else if (event.key === 'Escape' && search.query) onSearch({ ...search, query: '' });
    else return;
    event.preventDefault();
  };
  const saves = (['png', 'svg'] as const).map((format) => ({
    label: t('saveAs', { format: format.toUpperCase() }),
    run: () => onSave(format),
  }));
  return (
    <div className="flex shrink-0 flex-col gap-1.5 border-b px-2 py-1.5 [anchor-name:--toolbar]">
      <div className="flex items-center gap-1">
        <label className="flex h-8 min-w-0 flex-1 items-center gap-2 rounded-lg px-2 focus-within:bg-sunken focus-within:outline-1 focus-within:outline-accent">
          <SearchIcon size={15} aria-hidden className="text-muted" />
          <input
            type="search"
            aria-label={t('search')}
            placeholder={t('search')}
            value={search.query}
            onChange={({ target }) => onSearch({ ...search, query: target.value })}
            onKeyDown={onKeyDown}
            className="min-w-0 flex-1 outline-none [&::-webkit-search-cancel-button]:hidden"
          />
        </label>
        <span role="status" className="text-xs whitespace-nowrap text-muted tabular-nums">
          {found && t(found.number > 0 ? 'matchOf' : 'matches', found)}
        </span>
        {found && (
          <>
            <IconButton
              small
              icon={ChevronUp}
              label={t('previousMatch')}
              disabled={found.count === 0}
              onClick={() => onStep(-1)}
            />
            <IconButton
              small
              icon={ChevronDown}
              label={t('nextMatch')}
              disabled={found.count === 0}
              onClick={() => onStep(1)}
            />
          </>
        )}
        <IconButton
          icon={ListFilter}
          label={t('filters')}
          aria-pressed={filtersOpen}
          onClick={() => {
            if (filtersOpen) onSearch({ ...search, filters: [] });
            setFiltersOpen(!filtersOpen);
          }}
        />
        <IconButton
          icon={Download}
          label={t('saveMap')}

          {...opensMenu(t('saveMap'), saves)}
        />
      </div>
      {filtersOpen && (
        <div role="group" aria-label={t('filters')} className="flex flex-wrap gap-0.5">
          {FILTER_BUTTONS.map(({ name, label, icon }) => {
            const isOn = search.filters.includes(name);
            const filters = isOn
              ? search.filters.filter((other) => other !== name)
              : [...search.filters, name];
            return (
              <Button
                key={name}
                small
                look="quiet"
                icon={icon}
                aria-pressed={isOn}
                className="px-1.5! text-xs!"
                onClick={() => onSearch({ ...search, filters })}
              >
                {t(label)}
              </Button>
            );
          })}
        </div>
      )}
    </div>
  );
}
