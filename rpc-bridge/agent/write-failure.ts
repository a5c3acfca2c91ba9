import { rmSync, writeSync } from 'node:fs';
import { messageOf } from '../protocol/peer';
import { CANNOT_WRITE_EXIT_CODE } from '../protocol/process-service';
import type { AgentFeature } from './host';
import { onWriteFailure } from './pi-internals';

/**
 * Pi goes on without a word when it cannot write its file, and would then join its next entry to half of this
 * one. So the agent ends, and main finds out from the file what is missing.
 */
export const endOnWriteFailure: AgentFeature = (host) => {
  onWriteFailure(host, (error, halfMadeFile) => {
    try {
      writeSync(process.stderr.fd, `${messageOf(error)}\n`);
      // Pi could not open it again, and all that it holds is a message that main still has.
      if (halfMadeFile) rmSync(halfMadeFile, { force: true });
    } finally {
      process.exit(CANNOT_WRITE_EXIT_CODE);
    }
  });
};
