import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import type { ApprovalRequest, Grant, Level, SavedRule } from './approval-request';

export const LevelSchema: z.ZodType<Level, Level> = z.enum(['ask', 'folder', 'full']);

const GrantSchema: z.ZodType<Grant, Grant> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('tool'), name: z.string(), source: z.string() }),
  z.strictObject({ kind: z.literal('program'), name: z.string() }),
]);

export const SavedRuleSchema: z.ZodType<SavedRule, SavedRule> = z.strictObject({
  folder: z.string(),
  grant: GrantSchema,
});

const Answer = z.strictObject({
  id: z.string(),
  choice: z.enum(['once', 'always', 'refuse']),
  /** A word to the agent, with a refusal. */
  note: z.string().default(''),
});
export type Answer = z.output<typeof Answer>;

export interface ChatApprovals {
  level: Level;
  /** Oldest first. */
  requests: ApprovalRequest[];
}

export const approvalsService = defineService({
  name: 'approvals',
  calls: {
    /** Has every open chat reported through `changed`, as for a page that has just loaded. */
    subscribe: call(z.void()).returns<void>(),
    setLevel: call(z.strictObject({ chatId: z.string(), level: LevelSchema })).returns<void>(),
    answer: call(Answer).returns<void>(),
    rules: call(z.void()).returns<SavedRule[]>(),
    removeRule: call(SavedRuleSchema).returns<SavedRule[]>(),
  },
  events: {
    changed: event<{ chatId: string; approvals: ChatApprovals }>(),
  },
});
