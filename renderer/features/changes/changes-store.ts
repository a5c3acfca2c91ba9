import { useEffect } from 'react';
import { create } from 'zustand';
import { anchorsOf } from '../../../preload/contract/change-rules';
import type { changesService, Consent, Plan, Step } from '../../../preload/contract/changes';
import type { OutlineEntry } from '../../../preload/contract/transcript';
import { mainProcess } from '../../app/connection';
import { growing } from '../../app/growing';
import { useEntries } from '../../app/outline-store';

export const changesApi = mainProcess.use<typeof changesService>('changes');

export interface Question {
  plan: Plan;
  /** A move may go ahead without its files. */
  forMove: boolean;
  /** The plan that the user agreed to no longer held. */
  again: boolean;
  answer: (answer: Consent | 'leave' | null) => void;
}

interface ChangesStore {
  /** Rises with every record and restore. */
  version: number;
  /** Of the chat on screen, by anchor. */
  steps: ReadonlyMap<string, Step[]>;
  /** The turn that each chat's panel shows, by its first entry; else the whole branch. */
  shownTurn: Record<string, string | undefined>;
  copying: Record<string, boolean | undefined>;
  question: Question | null;
  restoring: boolean;
}

export const useChanges = create<ChangesStore>(() => ({
  version: 0,
  steps: new Map(),
  shownTurn: {},
  copying: {},
  question: null,
  restoring: false,
}));

export function followRecords(): void {
  changesApi.on('recorded', () => useChanges.setState(({ version }) => ({ version: version + 1 })));
  changesApi.on('copying', ({ chatId, active }) =>
    useChanges.setState(({ copying }) => ({ copying: { ...copying, [chatId]: active } })),
  );
}

export function showTurn(chatId: string, turnId: string | undefined): void {
  useChanges.setState(({ shownTurn }) => ({ shownTurn: { ...shownTurn, [chatId]: turnId } }));
}

/** The same list for as long as no anchor is added. */
export function withAnchorsOf(anchors: string[], added: OutlineEntry[]): string[] {
  const more = anchorsOf(added);
  return more.length > 0 ? anchors.concat(more) : anchors;
}

const allAnchors = growing(anchorsOf, withAnchorsOf);

/** Keeps `steps` up to date for a chat. One mounted view does this for all. */
export function useStepsOf(chatId: string): void {
  const anchors = allAnchors(useEntries(chatId));
  const version = useChanges((store) => store.version);
  useEffect(() => {
    if (anchors.length === 0) return;
    let isWanted = true;
    changesApi.steps({ anchors }).then(
      (steps) => isWanted && useChanges.setState({ steps: Map.groupBy(steps, ({ anchor }) => anchor) }),
      // The panel and the settings page say so when the store cannot be read.
      () => {},
    );
    return () => void (isWanted = false);
  }, [anchors, version]);
}

export function stepsAt(steps: ChangesStore['steps'], entries: readonly OutlineEntry[]): Step[] {
  return anchorsOf(entries).flatMap((anchor) => steps.get(anchor) ?? []);
}
