import { z } from 'zod';
import { THINKING_LEVELS } from './thinking-levels';
import { count, keeping } from './tolerant';

export const ThinkingLevel = z.enum(THINKING_LEVELS);
export type ThinkingLevel = z.infer<typeof ThinkingLevel>;

/** A level as Pi reports it; one that we have no name for counts as the middle one. */
export const ReportedThinkingLevel = z.lazy(() => ThinkingLevel.catch('medium'));

/** Levels to choose from, without those that we have no name for. */
export const ThinkingLevels = z.lazy(() =>
  z.array(z.string()).transform((levels) => THINKING_LEVELS.filter((level) => levels.includes(level))),
);

export const Model = z.lazy(() =>
  keeping({
    id: z.string(),
    name: z.string(),
    api: z.string(),
    provider: z.string(),
    reasoning: z.boolean().catch(false),
    /** Holds `image` when the model reads pictures. */
    input: z.array(z.string()).catch([]),
    contextWindow: count(),
    maxTokens: count(),
    /** Dollars for a million tokens. */
    cost: keeping({
      input: count(),
      output: count(),
      cacheRead: count(),
      cacheWrite: count(),
    }).catch({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 }),
  }),
);
export type Model = z.infer<typeof Model>;
