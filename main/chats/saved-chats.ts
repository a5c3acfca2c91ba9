import fs from 'node:fs';
import { z } from 'zod';
import type { OutboxItem } from '../../preload/contract/chat-state';
import { Draft } from '../../preload/contract/draft';
import { outboxService } from '../../rpc-bridge/protocol/queue-service';
import { StoredFile } from '../storage/stored-file';
import type { Chats } from './chats';

const SavedChat = z.object({
  file: z.string().nullable(),
  cwd: z.string(),
  draft: Draft,
  edits: z.record(z.string(), z.string()).optional(),
  outbox: z.array(
    z.object({
      id: z.string(),
      message: Draft,
      delivery: z.enum(['steer', 'followUp']),
      sentAt: z.number(),
      deliveredAt: z.number().optional(),
      status: z.enum(['sending', 'queued', 'delivered', 'unsent']),
    }),
  ),
});

/** The next start looks in the file for all that is not unsent, so the format needs no word for unsure. */
function toSave({ status, ...item }: OutboxItem): z.infer<typeof SavedChat>['outbox'][number] {
  return { ...item, status: status === 'unsure' ? 'delivered' : status };
}

/**
 * Keeps drafts, edits and outboxes on disk, and opens the chats that had any when the app last ended.
 * Answers with the time until which there may have been others, in a file that could not be read.
 */
export async function keepUnsentWork(chats: Chats, path: string): Promise<number> {
  const stored = new StoredFile({ path, version: 1, schema: z.array(SavedChat), initial: [] });
  const restored = stored.data.map(({ file, cwd, draft, edits, outbox }) =>
    chats.add({ cwd, outbox, ...(file && fs.existsSync(file) && { file, edits }) }, draft),
  );

  const save = (): void =>
    stored.set(
      chats.all
        .filter(({ state }) => !state.temporary)
        .filter(({ state, holdsTyping }) => state.outbox.length > 0 || holdsTyping)
        .map(({ state: { file, cwd, edits, outbox }, draft }) => ({
          file,
          cwd,
          draft,
          edits,
          outbox: outbox.map(toSave),
        })),
    );
  chats.use({
    onDraft: save,
    onClose: save,
    // What Pi writes must never be ahead of this file, or a crash would leave a message both sent and unsent.
    onEvent: (_, event) =>
      event.type === 'message_start' && event.message.role === 'user' && stored.writeAhead(),
    // The answer to a request comes behind all the events before it.
    onAgent: (_, agent) =>
      agent.side.serve(outboxService, {
        caughtUp: () => agent.request({ type: 'get_state' }).then(() => {}),
      }),
    onChange(chat, change) {
      if (change.type !== 'set' || !['outbox', 'file', 'edits'].some((name) => name in change.fields)) return;
      const { file, outbox } = chat.state;
      const isSaved = ({ id }: { id: string }): boolean =>
        stored.data.some((saved) => saved.file === file && saved.outbox.some((item) => item.id === id));
      const isNews = !outbox.every(isSaved);
      save();
      if (isNews) stored.writeAhead();
    },
  });
  await Promise.all(restored.map((chat) => chat.reconcileOutbox()));
  return stored.unreadUntil();
}
