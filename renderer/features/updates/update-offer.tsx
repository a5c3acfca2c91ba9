import type { ReactNode } from 'react';
import { RestartButton } from './restart-button';
import { useUpdates } from './updates-store';

/** Waits at the foot of the sidebar, and interrupts nothing. */
export function UpdateOffer(): ReactNode {
  const isReady = useUpdates((state) => state?.stage.kind === 'ready');
  return (
    isReady && (
      <div className="shrink-0 px-2 pb-2">
        <RestartButton />
      </div>
    )
  );
}
