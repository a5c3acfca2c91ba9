import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Spinner } from '../../ui/spinner';

interface FoldRowProps {
  icon: LucideIcon;
  busy?: boolean;
  title: string;
  open: boolean;
  onToggle: (open: boolean) => void;
  /** Short notes after the title. */
  children?: ReactNode;
}

/** The quiet line that a step, a group of steps or a thought folds into. */
export function FoldRow({ icon: Icon, busy, title, open, onToggle, children }: FoldRowProps): ReactNode {
  return (
    <button
      type="button"
      aria-expanded={open}
      onClick={() => onToggle(!open)}
      className="-mx-1.5 flex h-7 max-w-full items-center gap-2 rounded-md px-1.5 text-sm text-muted hover:bg-hover hover:text-ink"
    >
      {busy ? <Spinner size={15} /> : <Icon size={15} aria-hidden />}
      <span className="truncate">{title}</span> {children}
      <ChevronRight size={13} aria-hidden className={open ? 'rotate-90' : undefined} />
    </button>
  );
}

/** What a row unfolds, on a line that hangs from its icon. */
export function Unfolded({ children }: { children: ReactNode }): ReactNode {
  return <div className="mb-1 ml-[7px] border-l pl-[15px]">{children}</div>;
}
