import { z } from 'zod';
import type { Model, ThinkingLevel } from './models';
import { call, defineService, event } from './service';

export interface SessionDescription {
  /** Null in a temporary chat. The file exists only from the first prompt on. */
  file: string | null;
  /** The files that this agent has forked, one from the other, to come to this one. */
  forkedFrom: string[];
  cwd: string;
  leafId: string | null;
  model: Model | null;
  thinkingLevel: ThinkingLevel;
  thinkingLevels: ThinkingLevel[];
  /** Pi's own sentence, when the session's model is gone and it took another. */
  modelFallback: string | null;
}

/** What RPC does not tell about the session of a started agent. */
export const sessionService = defineService({
  name: 'session',
  calls: {
    describe: call(z.void()).returns<SessionDescription>(),
    /** Reads the keys and `models.json` again, which a running Pi does not do by itself. */
    refreshModels: call(z.void()).returns<void>(),
  },
  events: {
    /** After a new session, a switch, a fork or an import, whoever asked for it. */
    replaced: event(),
    /** RPC has no event for it, and an extension may change the model at any time. */
    modelChanged: event(),
  },
});
