import { useEffect, useEffectEvent, useState } from 'react';
import type { ChangeList, Route } from '../../../preload/contract/changes';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { changesApi, useChanges } from './changes-store';

export interface Loaded<Value> {
  value?: Value;
  error?: string;
  retry: () => void;
}

/** Loads again when `key` or `version` changes. Across versions the last value stays until the next is there. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>, version = 0): Loaded<Value> {
  const [result, setResult] = useState<{ key: string; value?: Value; error?: string }>();
  const [attempt, setAttempt] = useState(0);
  const start = useEffectEvent(load);
  useEffect(() => {
    let isWanted = true;
    start().then(
      (value) => isWanted && setResult({ key, value }),
      (error: unknown) => isWanted && setResult({ key, error: messageOf(error) }),
    );
    return () => void (isWanted = false);
  }, [key, version, attempt]);
  return { ...(result?.key === key && result), retry: () => setAttempt(attempt + 1) };
}

const NO_CHANGES: ChangeList = { changes: [], total: 0, uncovered: 0, expired: false };

export function useChangeList(chatId: string, route: Route): Loaded<ChangeList> {
  const version = useChanges((store) => store.version);
  const isEmpty = route.back.length + route.forward.length === 0;
  const load = async (): Promise<ChangeList> => (isEmpty ? NO_CHANGES : changesApi.list({ chatId, route }));
  return useLoaded(JSON.stringify([chatId, route]), load, version);
}
