import { useMemo, type ReactNode } from 'react';
import type { ChatProps } from '../../../app/feature';
import { RowView } from '../../conversation/row-view';
import { rowsOf } from '../../conversation/rows';
import type { Turn } from '../tree/turns';

/** A turn's tool work, drawn as the conversation draws it. */
export function TurnSteps({ chatId, turn }: ChatProps & { turn: Turn }): ReactNode {
  const rows = useMemo(() => rowsOf(turn.entries, false).filter(({ kind }) => kind === 'activity'), [turn]);
  return (
    <div className="max-h-[30vh] overflow-y-auto px-1.5">
      {rows.map((row) => (
        <RowView key={row.key} chatId={chatId} row={row} />
      ))}
    </div>
  );
}
