import { create } from 'zustand';
import { applyChange, type ChatState } from '../../preload/contract/chat-state';
import type { chatsService } from '../../preload/contract/chats';
import { mainProcess } from './connection';

export const chatsApi = mainProcess.use<typeof chatsService>('chats');

interface ChatsStore {
  chats: Record<string, ChatState>;
  shownId: string | null;
  /** Requests for another chat that main has yet to meet. Until then no words may go to the one being left. */
  turning: number;
}

/** The page's copy of the chats that main has open. */
export const useChats = create<ChatsStore>(() => ({ chats: {}, shownId: null, turning: 0 }));

export function chatState(chatId: string): ChatState {
  return chatIn(useChats.getState(), chatId);
}

export function shownChat(): ChatState | undefined {
  const { chats, shownId } = useChats.getState();
  return shownId === null ? undefined : chats[shownId];
}

export function useChat<Value>(chatId: string, select: (chat: ChatState) => Value): Value {
  return useChats((store) => select(chatIn(store, chatId)));
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** For an action, which applies to the chat on screen, or to the one that has just been asked for. */
export function onShownChat(
  run: (chatId: string, argument?: string) => unknown,
): (argument?: string) => unknown {
  return function act(argument): unknown {
    if (useChats.getState().turning > 0) return lastTurn.then(() => act(argument));
    const chat = shownChat();
    return chat && run(chat.id, argument);
  };
}

function whileTurning<Result>(request: Promise<Result>): Promise<Result> {
  const count = (step: number): void => useChats.setState(({ turning }) => ({ turning: turning + step }));
  count(1);
  const turn = request.finally(() => count(-1));
  lastTurn = Promise.allSettled([lastTurn, turn]).then(() => {});
  return turn;
}

export function showChat(chatId: string): Promise<void> {
  return whileTurning(chatsApi.show({ chatId }));
}

export function openChat({ file, cwd }: { file: string; cwd: string }): Promise<string> {
  return whileTurning(chatsApi.open({ file, cwd }));
}

export function createChat(cwd?: string): ReturnType<typeof chatsApi.create> {
  return whileTurning(chatsApi.create({ cwd }));
}

export async function connectChats(): Promise<void> {
  chatsApi.on('opened', ({ state }) =>
    useChats.setState(({ chats }) => ({ chats: { ...chats, [state.id]: state } })),
  );
  chatsApi.on('shown', ({ chatId }) => useChats.setState({ shownId: chatId }));
  chatsApi.on('changed', ({ chatId, changes }) =>
    useChats.setState(({ chats }) => {
      const chat = chats[chatId];
      return chat ? { chats: { ...chats, [chatId]: changes.reduce(applyChange, chat) } } : {};
    }),
  );
  chatsApi.on('closed', ({ chatId }) =>
    useChats.setState(({ chats: { [chatId]: _closed, ...chats } }) => ({ chats })),
  );
  await chatsApi.subscribe();
}

function chatIn({ chats }: ChatsStore, chatId: string): ChatState {
  const chat = chats[chatId];
  if (!chat) throw new Error('This chat is no longer open');
  return chat;
}
