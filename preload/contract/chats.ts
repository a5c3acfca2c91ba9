import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import type { ChatChange, ChatState } from './chat-state';
import { Draft } from './draft';

export interface OpenChat {
  state: ChatState;
  draft: Draft;
}

export const chatId = z.string().min(1);
const chat = z.strictObject({ chatId });
const outboxItem = z.strictObject({ chatId, itemId: z.string() });

export const chatsService = defineService({
  name: 'chats',
  calls: {
    /** Starts the `opened` and `changed` events afresh, and shows a chat. */
    subscribe: call(z.void()).returns<void>(),
    /** Shows a blank chat, in the usual folder unless another is given. Answers with its id, or `not-a-folder`. */
    create: call(z.strictObject({ cwd: z.string().optional() })).returns<string>(),
    /** Shows the chat in this file, and answers with its id. */
    open: call(z.strictObject({ file: z.string(), cwd: z.string() })).returns<string>(),
    /** Hands a fork or clone what it keeps of the chat in the file `source`. */
    markAsCopy: call(z.strictObject({ chatId, source: z.string() })).returns<void>(),
    show: call(chat).returns<void>(),
    /** Also starts the chat's agent, so it is ready by the time the message is. */
    setDraft: call(z.strictObject({ chatId, draft: Draft })).returns<void>(),
    /** Keeps a question's new words as a draft is kept, or drops them if none are given. */
    setEdit: call(
      z.strictObject({ chatId, entryId: z.string(), words: z.string().optional() }),
    ).returns<void>(),
    send: call(
      z.strictObject({ chatId, message: Draft, delivery: z.enum(['steer', 'followUp']) }),
    ).returns<void>(),
    /** Answers with the messages that had not been delivered. */
    stop: call(chat).returns<Draft[]>(),
    /** Moves a queued or unsent message to the draft, and answers with it unless Pi has it already. */
    takeBack: call(outboxItem).returns<Draft[]>(),
    discard: call(outboxItem).returns<void>(),
    /** Sends an unsent message again, or has a queued one steer at once. */
    sendNow: call(outboxItem).returns<void>(),
    /** Has the agent go on from where a failure cut it off. */
    resume: call(chat).returns<void>(),
    restartAgent: call(chat).returns<void>(),
    dismissProblem: call(chat).returns<void>(),
    compact: call(z.strictObject({ chatId, instructions: z.string().optional() })).returns<void>(),
  },
  events: {
    opened: event<OpenChat>(),
    changed: event<{ chatId: string; changes: ChatChange[] }>(),
    closed: event<{ chatId: string }>(),
    /** Main decides which chat is on screen, so a notification or a fork can turn to one too. */
    shown: event<{ chatId: string }>(),
  },
});
