import { useId, useRef, useState, type ReactNode } from 'react';
import { HoldKeys } from './hold-keys';

interface PopoverProps {
  label: string;
  /** Draws the button, which must take these props. */
  trigger: (props: { popoverTarget: string; 'aria-haspopup': 'dialog' }) => ReactNode;
  /** A CSS `position-area`; it flips where there is no room. */
  area?: string;
  className?: string;
  /** Mounted only while it is open, so it may be lazy. */
  children: (close: () => void) => ReactNode;
}

/** A panel beside its button, closed by Esc or a click elsewhere. */
export function Popover({
  label,
  trigger,
  area = 'top span-right',
  className = '',
  children,
}: PopoverProps): ReactNode {
  const id = useId();
  const ref = useRef<HTMLDivElement>(null);
  // The browser tells that it is open a task later, and keys can come in between.
  const [phase, setPhase] = useState<'closed' | 'opening' | 'open'>('closed');
  return (
    <>
      {trigger({ popoverTarget: id, 'aria-haspopup': 'dialog' })}
      <div
        id={id}
        ref={ref}
        popover="auto"
        role="dialog"
        aria-label={label}
        onBeforeToggle={({ target, newState }) =>
          target === ref.current && newState === 'open' && setPhase('opening')
        }
        onToggle={({ target, newState }) => target === ref.current && setPhase(newState)}
        style={{ positionArea: area, positionTryFallbacks: 'flip-block, flip-inline' }}
        className={`floating inset-auto my-2 max-w-[calc(100vw-1rem)] ${className}`}
      >
        {phase === 'opening' && <HoldKeys />}
        {phase === 'open' && children(() => document.getElementById(id)?.hidePopover())}
      </div>
    </>
  );
}
