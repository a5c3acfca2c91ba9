import { useMemo, useState } from 'react';
import type { Relative } from '../../../preload/contract/map';
import { useEntries } from '../../app/outline-store';
import { useRecordedNames } from '../changes/recorded-names';
import { buildTurns, turnsOf, type TurnTree } from './tree/turns';

/** The turns with the files that each was recorded to change, and with related chats if they are given. */
export function useFullTurns(chatId: string, relatives?: readonly Relative[]): TurnTree {
  const entries = useEntries(chatId);
  const recorded = useRecordedNames(entries);
  // The shared tree grows in place, which remembered cards would miss, so it serves only until the first change.
  const [first] = useState(entries);
  return useMemo(
    () =>
      recorded || relatives?.length || entries !== first
        ? buildTurns(entries, relatives, recorded)
        : turnsOf(entries),
    [entries, first, relatives, recorded],
  );
}
