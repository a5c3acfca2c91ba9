import { t } from '../../../../locales/library';
import { type ChatState, isWorking, type LiveMessage } from '../../../../preload/contract/chat-state';
import type { Draft } from '../../../../preload/contract/draft';
import type { ListedChat } from '../../../../preload/contract/library';
import { gistOf } from '../../../../preload/contract/message-blocks';
import { textOf } from '../../../../preload/contract/body-of';
import type { Row } from './groups';

const LONGEST_TITLE = 80;

/** What the list needs to know of an open chat. It changes seldom, unlike the chat's state. */
export interface OpenChat {
  chatId: string;
  file: string | null;
  cwd: string;
  temporary: boolean;
  /** Set on a chat that must be in reach even if the library does not list it. */
  standIn: string | null;
}

/** Asked for in every frame of an answer, and a question may hold a long document. */
const titles = new WeakMap<object, string>();

function titleOf(question: LiveMessage | Draft | undefined): string {
  if (!question) return '';
  const title =
    titles.get(question) ??
    gistOf('parts' in question ? textOf(question) : question.text).slice(0, LONGEST_TITLE);
  titles.set(question, title);
  return title;
}

export function describeOpenChat(chat: ChatState): OpenChat {
  const { id: chatId, file, cwd, temporary = false, recent, outbox, needsYou } = chat;
  const question = recent.find(({ role }) => role === 'user') ?? outbox[0]?.message;
  const isDue = isWorking(chat) || outbox.length > 0 || (needsYou.length > 0 && !chat.blank);
  const standIn = temporary ? t('temporaryChat') : isDue ? titleOf(question) : null;
  return { chatId, file, cwd, temporary, standIn };
}

/** A new chat has its row from the moment it is sent, before Pi has made its file. */
export function withOpenChats(listed: ListedChat[], open: OpenChat[], now: number): Row[] {
  const files = new Set(listed.map(({ file }) => file));
  const idByFile = new Map(open.map(({ file, chatId }) => [file, chatId]));
  const unlisted = open.flatMap(({ chatId, file, cwd, temporary, standIn }): Row[] =>
    standIn === null || files.has(file ?? '')
      ? []
      : [{ chatId, file: file ?? '', cwd, temporary, title: standIn, modified: now }],
  );
  return [...unlisted.reverse(), ...listed.map((chat) => ({ ...chat, chatId: idByFile.get(chat.file) }))];
}
