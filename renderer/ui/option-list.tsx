import { useEffect, type ReactNode } from 'react';

interface OptionListProps {
  /** Its options have the ids `ID-0`, `ID-1` and so on, for `aria-activedescendant`. */
  id: string;
  label: string;
  options: ReactNode[];
  active: number;
  onPick: (index: number) => void;
  className?: string;
}

/** Where an arrow key moves the mark in a list, or null for any other key. */
export function movedBy(key: string, active: number, count: number): number | null {
  if (count === 0) return null;
  if (key === 'ArrowDown') return (active + 1) % count;
  if (key === 'ArrowUp') return (Math.max(active, 0) + count - 1) % count;
  return null;
}

/** A list that is steered from a text field, which keeps the focus. */
export function OptionList({
  id,
  label,
  options,
  active,
  onPick,
  className = '',
}: OptionListProps): ReactNode {
  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);
  return (
    <div id={id} role="listbox" aria-label={label} tabIndex={0} className={`overflow-auto ${className}`}>
      {options.map((option, index) => (
        // oxlint-disable-next-line jsx-a11y/click-events-have-key-events -- the text field takes the keys
        <div
          key={index}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(index)}
          className="flex min-h-8 items-center gap-2.5 rounded-lg px-2.5 py-1 hover:bg-hover aria-selected:bg-selected"
        >
          {option}
        </div>
      ))}
    </div>
  );
}
