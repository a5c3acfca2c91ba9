import type { ReactNode } from 'react';

interface LocalPathProps {
  /** Untrusted and as written: possibly a path, relative or absolute, or a `file:` address. */
  path: string;
  written: 'code' | 'link' | 'picture';
  children: ReactNode;
}

/** Everything in a reply that may name a local file passes through here. */
export function LocalPath({ path, written, children }: LocalPathProps): ReactNode {
  return written === 'code' ? children : <span title={path}>{children}</span>;
}
