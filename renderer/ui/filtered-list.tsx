import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { t } from '../../locales/common';
import { bestMatches } from './matching';
import { movedBy, OptionList } from './option-list';

interface FilteredListProps<Item> {
  label: string;
  placeholder: string;
  items: Item[];
  textOf: (item: Item) => string;
  draw: (item: Item) => ReactNode;
  onPick: (item: Item) => void;
  /** Marks nothing until the user types or moves, so that a stray Enter picks nothing. */
  cautious?: boolean;
}

const MOST_DRAWN = 300;

/** A search field over a list, driven by the arrow keys and Enter. */
export function FilteredList<Item>(props: FilteredListProps<Item>): ReactNode {
  const { label, placeholder, items, textOf, draw, onPick, cautious } = props;
  const id = useId();
  const [query, setQuery] = useState('');
  const [moved, setMoved] = useState<number | null>(null);
  const matches = bestMatches(items, query, (item) => [textOf(item)]);
  const shown = matches.slice(0, MOST_DRAWN);
  const active = moved ?? (cautious && !query.trim() ? -1 : 0);

  function pick(index: number): void {
    const item = shown[index];
    if (item !== undefined) onPick(item);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const next = movedBy(event.key, active, shown.length);
    if (next !== null) setMoved(next);
    else if (event.key === 'Enter') pick(active);
    else return;
    event.preventDefault();
  }

  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2">
      <input
        data-autofocus
        role="combobox"
        aria-label={label}
        aria-expanded={shown.length > 0}
        aria-controls={id}
        aria-activedescendant={shown[active] === undefined ? undefined : `${id}-${active}`}
        placeholder={placeholder}
        spellCheck={false}
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          setMoved(null);
        }}
        onKeyDown={onKeyDown}
        className="field"
      />
      {shown.length > 0 ? (
        <OptionList id={id} label={label} options={shown.map(draw)} active={active} onPick={pick} />
      ) : (
        <output className="p-4 text-center text-muted">{t('nothingMatches')}</output>
      )}
      {matches.length > shown.length && (
        <p className="text-xs text-muted">{t('typeForMore', { count: matches.length - shown.length })}</p>
      )}
    </div>
  );
}
