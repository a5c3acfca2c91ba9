import type { ReactNode } from 'react';
import type { ChangeList } from '../../../preload/contract/changes';

const MOST_NAMED = 6;

/** The first few names, on one line. */
export function FileNames({ list: { changes, total } }: { list: ChangeList }): ReactNode {
  return (
    <p className="truncate text-xs text-muted">
      {changes
        .slice(0, MOST_NAMED)
        .map(({ name }) => name)
        .join(', ')}
      {total > MOST_NAMED && '…'}
    </p>
  );
}
