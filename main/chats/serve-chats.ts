import fs from 'node:fs';
import { chatsService } from '../../preload/contract/chats';
import type { Draft } from '../../preload/contract/draft';
import { EMPTY_DRAFT, isEmptyDraft, joinDrafts } from '../../preload/contract/draft-rules';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { resumeService } from '../../rpc-bridge/protocol/resume-service';
import { ChangeFeed } from './change-feed';
import type { Chat } from './chat';
import type { Chats } from './chats';

/** A failure that the chat's own state already tells of. */
function shownInChat(): void {}

/** The page joins them to its own draft, which may be newer; until then they must not depend on the page. */
async function takeBackToDraft(chat: Chat, itemIds: string[]): Promise<Draft[]> {
  const taken = await Promise.all(itemIds.map((id) => chat.outbox.takeBack(id)));
  const messages = taken.filter((message) => message !== null);
  if (messages.length > 0) chat.draft = joinDrafts([...messages, chat.draft]);
  return messages;
}

async function resume(chat: Chat): Promise<void> {
  const agent = await chat.agent().catch(shownInChat);
  await agent?.side
    .use<typeof resumeService>('resume')
    .resume()
    .catch((error: unknown) => {
      if (!agent.hasExited) throw error;
    });
}

export function serveChats(page: Peer, chats: Chats): void {
  const feed = new ChangeFeed((chatId, changes) => emit('changed', { chatId, changes }));
  const announce = ({ state, draft }: Chat): void => emit('opened', { state, draft });

  const emit = page.serve(chatsService, {
    subscribe() {
      // What is pending is already in the states that follow.
      feed.flush();
      chats.all.forEach(announce);
      chats.show(chats.shown ?? chats.create());
    },
    create({ cwd }) {
      const usable = cwd === undefined || fs.statSync(cwd, { throwIfNoEntry: false })?.isDirectory();
      return usable ? chats.show(chats.create(cwd)).id : 'not-a-folder';
    },
    open: ({ file, cwd }) => chats.show(chats.open(file, cwd)).id,
    markAsCopy: ({ chatId, source }) => void chats.markAsCopy(chats.get(chatId), source),
    show: ({ chatId }) => void chats.show(chats.get(chatId)),
    setDraft({ chatId, draft }) {
      const chat = chats.get(chatId);
      chat.draft = draft;
      // An agent that failed is tried again only when the user asks, never at every key.
      if (!isEmptyDraft(draft) && !chat.hasAgentProblem) chats.startEarly(chat).catch(shownInChat);
    },
    setEdit: ({ chatId, entryId, words }) => chats.get(chatId).setEdit(entryId, words),
    send({ chatId, message, delivery }) {
      const chat = chats.get(chatId);
      chat.draft = EMPTY_DRAFT;
      chat.outbox.add(message, delivery);
      if (chat.state.problem?.kind !== 'model-replaced') chat.set({ problem: null });
    },
    async stop({ chatId }) {
      const chat = chats.get(chatId);
      return takeBackToDraft(
        chat,
        (await chat.stop()).map(({ id }) => id),
      );
    },
    takeBack: ({ chatId, itemId }) => takeBackToDraft(chats.get(chatId), [itemId]),
    async discard({ chatId, itemId }) {
      await chats.get(chatId).outbox.takeBack(itemId);
    },
    async sendNow({ chatId, itemId }) {
      const { outbox } = chats.get(chatId);
      const message = await outbox.takeBack(itemId);
      if (message) outbox.add(message, 'steer');
    },
    async resume({ chatId }) {
      const chat = chats.get(chatId);
      chat.set({ problem: null });
      await resume(chat);
    },
    async restartAgent({ chatId }) {
      const chat = chats.get(chatId);
      const { problem, running } = chat.state;
      if (problem?.kind === 'agent-hung') await chat.killAgent();
      chat.set({ problem: null });
      await (running ? resume(chat) : chat.agent().catch(shownInChat));
    },
    dismissProblem: ({ chatId }) => chats.get(chatId).set({ problem: null }),
    async compact({ chatId, instructions }) {
      const chat = chats.get(chatId);
      chat.set({ problem: null });
      const agent = await chat.agent().catch(shownInChat);
      await agent?.request({ type: 'compact', customInstructions: instructions }).catch(shownInChat);
    },
  });

  chats.use({
    onOpen: announce,
    onChange: ({ id }, change) => feed.push(id, change),
    onShow: ({ id }) => emit('shown', { chatId: id }),
    onClose: ({ id }) => emit('closed', { chatId: id }),
  });
}
