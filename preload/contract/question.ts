import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';

export type Form =
  | { kind: 'confirm'; yes: string; no: string }
  | { kind: 'select'; options: string[] }
  | { kind: 'input'; placeholder: string; text: string }
  | { kind: 'editor'; text: string };

export interface Question {
  id: string;
  /** Who is asking, in words for the user. */
  asker: string;
  title: string;
  message: string;
  form: Form;
  /** When it goes away by itself, in epoch milliseconds. */
  endsAt?: number;
}

const Answer = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('cancelled') }),
  z.strictObject({ kind: z.literal('confirmed'), yes: z.boolean() }),
  z.strictObject({ kind: z.literal('chosen'), index: z.int().nonnegative() }),
  z.strictObject({ kind: z.literal('written'), text: z.string() }),
]);
export type Answer = z.infer<typeof Answer>;

const Reply = z.union([Answer, z.strictObject({ kind: z.literal('later') })]);
export type Reply = z.infer<typeof Reply>;

export interface ShownQuestion {
  question: Question;
  /** Names the asker and the chat. */
  origin: string;
}

/** Between main and the modal question window. */
export const questionService = defineService({
  name: 'question',
  calls: {
    current: call(z.void()).returns<ShownQuestion | null>(),
    /** The page has drawn the question, so the window can appear at the right size. */
    drawn: call(z.strictObject({ id: z.string(), height: z.number() })).returns<void>(),
    /** Keeps what was typed, in case the question is put aside. */
    typed: call(z.strictObject({ id: z.string(), text: z.string() })).returns<void>(),
    reply: call(z.strictObject({ id: z.string(), reply: Reply })).returns<void>(),
  },
  events: {
    changed: event<ShownQuestion | null>(),
  },
});
