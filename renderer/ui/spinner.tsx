import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

/** Turns in steps, since a smooth turn would redraw the window sixty times a second. */
export function Spinner({ size = 15 }: { size?: number }): ReactNode {
  return (
    <LoaderCircle size={size} aria-hidden className="animate-spin [animation-timing-function:steps(8)]" />
  );
}
