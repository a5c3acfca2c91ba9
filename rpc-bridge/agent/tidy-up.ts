import { measureMemory } from 'node:vm';
import type { AgentFeature } from './host';

/** So also the least time between two collections. */
const TIDY_AFTER_MS = 10_000;

/**
 * An answer leaves too little garbage for V8 to start a full collection, so a working agent would keep growing.
 * An eager measurement is Node's way to ask for a collection that runs in small steps, and so holds up no answer.
 */
export const tidyUp: AgentFeature = () => {
  let pending: NodeJS.Timeout | undefined;
  const collect = (): void => {
    pending = undefined;
    void measureMemory({ execution: 'eager' });
  };
  return {
    name: 'pinyon-tidy-up',
    hidden: true,
    factory(pi) {
      pi.on('message_end', () => void (pending ??= setTimeout(collect, TIDY_AFTER_MS).unref()));
    },
  };
};
