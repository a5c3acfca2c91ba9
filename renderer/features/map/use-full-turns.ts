import { useMemo } from 'react';
import type { Relative } from '../../../preload/contract/map';
import { useEntries } from '../../app/outline-store';
import { useRecordedNames } from '../changes/recorded-names';
import { buildTurns, turnsOf, type TurnTree } from './tree/turns';

/** The turns with the files that each was recorded to change, and with related chats if they are given. */
export function useFullTurns(chatId: string, relatives?: readonly Relative[]): TurnTree {
  const entries = useEntries(chatId);
  const recorded = useRecordedNames(entries);
  return useMemo(
    () => (recorded || relatives?.length ? buildTurns(entries, relatives, recorded) : turnsOf(entries)),
    [entries, relatives, recorded],
  );
}
