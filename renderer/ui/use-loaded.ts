import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import { messageOf } from '../../rpc-bridge/protocol/peer';

export interface Loaded<Value> {
  value?: Value;
  failure?: string;
  reload: () => void;
}

/**
 * What `load` answers. It runs again when it or `version` changes, and the old value stays until the new one
 * has come. A `load` that is made anew at each render needs a `subject`; no value outlasts its subject.
 */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  { subject, version }: { subject?: string; version?: unknown } = {},
): Loaded<Value> {
  const [state, setState] = useState<{ subject?: string; value?: Value; failure?: string }>({});
  const [turn, reload] = useReducer((count: number) => count + 1, 0);
  const start = useEffectEvent(load);
  const source = subject ?? load;
  useEffect(() => {
    let wanted = true;
    start().then(
      (value) => wanted && setState({ subject, value }),
      (error: unknown) => wanted && setState({ subject, failure: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, [source, subject, version, turn]);
  return { ...(state.subject === subject && state), reload };
}
