import { useEffect, useState } from 'react';
import { messageOf } from '../../rpc-bridge/protocol/peer';

export interface Loaded<Value> {
  value?: Value;
  failure?: string;
  /** The old value stays until the new one has come. */
  reload: () => void;
}

/** What `load` answers. It runs again when it changes, so it must not be made anew at each render. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [state, setState] = useState<Omit<Loaded<Value>, 'reload'>>({});
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ failure: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, [load, turn]);
  return { ...state, reload: () => setTurn((count) => count + 1) };
}
