import type { ReactNode } from 'react';
import { create } from 'zustand';

const useAnnouncement = create(() => ({ text: '', count: 0 }));

/** Has a screen reader say this once. */
export function announce(text: string): void {
  useAnnouncement.setState(({ count }) => ({ text, count: count + 1 }));
}

export function Announcer(): ReactNode {
  const { text, count } = useAnnouncement();
  return (
    <div aria-live="polite" className="sr-only">
      <span key={count}>{text}</span>
    </div>
  );
}
