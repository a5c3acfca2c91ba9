import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../locales/changes';
import type { Versions } from '../../../preload/contract/changes';
import { Button } from '../../ui/button';
import { visible } from '../approvals/visible';

const PAGE = 100;
const TONES = { good: 'text-accent', bad: 'text-danger', warning: 'text-warning', plain: 'text-muted' };

interface FileRowProps {
  file: Versions & { name: string };
  status: string;
  tone: keyof typeof TONES;
  startsOpen?: boolean;
  /** At the end of its line. */
  control?: ReactNode;
  /** Under its line, always shown. */
  note?: ReactNode;
  /** Drawn once it is opened. A row without any does not open. */
  children?: ReactNode;
}

export function FileRow({
  file,
  status,
  tone,
  startsOpen = false,
  control,
  note,
  children,
}: FileRowProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const name = visible(file.name) + ((file.after ?? file.before)?.kind === 'folder' ? '/' : '');
  return (
    <li aria-label={name}>
      <div className="flex min-h-9 items-center">
        <button
          type="button"
          disabled={!children}
          aria-expanded={children ? isOpen : undefined}
          onClick={() => setOpen(!isOpen)}
          className="flex min-w-0 flex-1 items-center gap-1.5 self-stretch py-1.5 pr-3 pl-2 text-left -outline-offset-2 enabled:hover:bg-hover"
        >
          <ChevronRight
            size={15}
            aria-hidden
            className={`text-muted in-disabled:invisible ${isOpen ? 'rotate-90' : ''}`}
          />
          <span className="min-w-0 flex-1 font-medium wrap-anywhere">{name}</span>
          <span className={`shrink-0 text-xs ${TONES[tone]}`}>{status}</span>
        </button>
        {control && <div className="flex px-1">{control}</div>}
      </div>
      {note && <div className="flex flex-col gap-1.5 pr-3 pb-2.5 pl-7 text-xs text-muted">{note}</div>}
      {isOpen && children && <div className="divide-y border-t">{children}</div>}
    </li>
  );
}

/** `items` are the first of `total`. */
export function FileRows<Item>({
  items,
  total,
  children,
}: {
  items: Item[];
  total: number;
  children: (item: Item) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <ul className="shrink-0 divide-y overflow-hidden rounded-xl border">
      {items.slice(0, shown).map(children)}
      {total > Math.min(shown, items.length) && (
        <li className="flex min-h-9 items-center justify-between gap-2 pr-1 pl-7 text-muted">
          {t('andMore', { count: total - Math.min(shown, items.length) })}
          {items.length > shown && (
            <Button small look="quiet" onClick={() => setShown(shown * 3)}>
              {t('showMore')}
            </Button>
          )}
        </li>
      )}
    </ul>
  );
}
