import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

const STEPS = 8;
const STEP_MS = 1000 / STEPS;

/** By a timer, since a CSS animation is worked out in every frame, also between its steps. */
function turn(icon: SVGSVGElement | null): (() => void) | undefined {
  if (!icon) return undefined;
  let timer: ReturnType<typeof setTimeout>;
  // By the clock, so that all spinners move in the same frame.
  const step = (): void => {
    const now = Date.now();
    icon.style.rotate = `${(Math.round(now / STEP_MS) % STEPS) / STEPS}turn`;
    timer = setTimeout(step, STEP_MS - (now % STEP_MS));
  };
  step();
  return () => clearTimeout(timer);
}

/** Turns in steps, since a smooth turn would redraw the window sixty times a second. */
export function Spinner({ size = 15 }: { size?: number }): ReactNode {
  return <LoaderCircle ref={turn} size={size} aria-hidden className="motion-reduce:rotate-none!" />;
}
