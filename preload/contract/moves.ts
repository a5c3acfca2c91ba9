import { z } from 'zod';
import { ModelName } from '../../rpc-bridge/protocol/accounts-service';
import { call, defineService } from '../../rpc-bridge/protocol/service';
import { Consent, StepHead, Wish, type Plan, type Restored, type RestoreOutcome } from './changes';
import { chatId } from './chats';
import { bytes } from './converter';
import type { Draft } from './draft';

const entryId = z.string().min(1);
/** Without it, a move that would change files is answered with their plan. */
const files = z.union([Consent, z.literal('leave')]).optional();

const Move = z.discriminatedUnion('kind', [
  /** "Continue from here" and the pager: Pi keeps all up to and including the entry. */
  z.strictObject({ kind: z.literal('continue'), entryId, files, summarize: z.boolean().optional() }),
  /** Edit and Try again: the question is asked anew beside the old one, with all that was attached to it. */
  z.strictObject({
    kind: z.literal('ask-again'),
    entryId,
    files,
    words: z.string().optional(),
    model: ModelName.optional(),
  }),
]);
export type Move = z.infer<typeof Move>;

export type MoveOutcome =
  | { status: 'moved'; restored?: Restored }
  | { status: 'ask'; plan: Plan }
  | { status: 'stopped' | 'declined' | 'busy' }
  | { status: 'failed'; details: string };

export const movesService = defineService({
  name: 'moves',
  calls: {
    move: call(z.strictObject({ chatId, move: Move })).returns<MoveOutcome>(),
    /** Changes the files and leaves the chat where it is. */
    restore: call(
      z.strictObject({ chatId, wish: Wish, consent: Consent, turn: StepHead.shape.turn }),
    ).returns<RestoreOutcome>(),
    /** An empty text takes the label off. */
    label: call(z.strictObject({ chatId, entryId, text: z.string().trim() })).returns<void>(),
    /** A question as a draft again, with its attachments. */
    draftOf: call(z.strictObject({ chatId, entryId })).returns<Draft>(),
    /** Asks the user where to save a picture of the map. */
    savePicture: call(z.strictObject({ name: z.string(), format: z.enum(['svg', 'png']), bytes })).returns<
      'saved' | 'cancelled'
    >(),
  },
  events: {},
});
