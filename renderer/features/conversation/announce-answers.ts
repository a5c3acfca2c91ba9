import { t } from '../../../locales/conversation';
import { t as failures } from '../../../locales/failures';
import { textOf } from '../../../preload/contract/body-of';
import type { ChatState, LiveMessage } from '../../../preload/contract/chat-state';
import { useChats } from '../../app/chat-store';
import { announce } from '../../ui/announcer';
import { failureKind } from '../../../rpc-bridge/protocol/failure';
import { withoutMarks } from '../markdown/without-marks';
import { endingsIn } from './answer-endings';

const LONGEST_READ_OUT = 1000;

const unsentIn = (chat: ChatState): number => chat.outbox.filter(({ status }) => status === 'unsent').length;

function wordsFor(answer: LiveMessage): string {
  if (answer.ending === 'error') return failures(failureKind(answer.error ?? ''));
  if (answer.ending === 'aborted') return t('stopped');
  const start = textOf(answer).slice(0, LONGEST_READ_OUT).replaceAll(/\s+/g, ' ');
  return t('answered', { text: withoutMarks(start) });
}

/** A screen reader hears once how each message ended: in a complete answer, a failure or a stop. */
export function announceAnswers(): void {
  /** The time of each chat's last ending. One that came while the chat was out of sight is never told. */
  const lastEnding = new Map<string, number | undefined>();
  function takeNewEndings(chat: ChatState): LiveMessage[] {
    const news = endingsIn(chat, lastEnding.get(chat.id));
    if (news.length > 0) lastEnding.set(chat.id, news.at(-1)?.time);
    return news;
  }
  useChats.subscribe(({ chats, shownId }, before) => {
    for (const now of Object.values(chats)) {
      const was = before.chats[now.id];
      const news = now === was ? [] : takeNewEndings(now);
      if (!was || now.id !== shownId) continue;
      if (unsentIn(now) > unsentIn(was)) announce(t('notSent'));
      else if (news.length > 0) announce(news.map(wordsFor).join('\n'));
    }
  });
}
