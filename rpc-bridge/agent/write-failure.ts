import { rmSync, truncateSync, writeSync } from 'node:fs';
import { messageOf } from '../protocol/peer';
import { CANNOT_WRITE_EXIT_CODE } from '../protocol/process-service';
import type { AgentFeature } from './host';
import { onWriteFailure } from './pi-internals/session-store';

/**
 * Pi goes on without a word when it cannot write its file, and would then join its next entry to half of this
 * one. So the agent ends, and main finds out from the file what is missing.
 */
export const endOnWriteFailure: AgentFeature = (host) => {
  onWriteFailure(host, (error, file, sizeBefore) => {
    try {
      writeSync(process.stderr.fd, `${messageOf(error)}\n`);
      // Half an entry would mark the chat as damaged for good, and half a header would keep Pi from opening it.
      if (sizeBefore === undefined) rmSync(file, { force: true });
      else truncateSync(file, sizeBefore);
    } finally {
      process.exit(CANNOT_WRITE_EXIT_CODE);
    }
  });
};
