import type { ReactNode } from 'react';

export function Footnote({ children }: { children: string }): ReactNode {
  return <p className="shrink-0 border-t px-4 py-2 text-xs text-muted">{children}</p>;
}
