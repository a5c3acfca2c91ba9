import { t } from '../../../locales/conversation';
import { t as failures } from '../../../locales/failures';
import { textOf } from '../../../preload/contract/body-of';
import type { ChatState } from '../../../preload/contract/chat-state';
import { useChats } from '../../app/chat-store';
import { announce } from '../../ui/announcer';
import { failureKind } from '../../../rpc-bridge/protocol/failure';
import { withoutMarks } from '../markdown/without-marks';

const LONGEST_READ_OUT = 1000;

const unsentIn = (chat?: ChatState): number =>
  chat?.outbox.filter(({ status }) => status === 'unsent').length ?? 0;

/** A screen reader hears once how each message ended: in a complete answer, a failure or a stop. */
export function announceAnswers(): void {
  useChats.subscribe(({ chats, shownId }, before) => {
    const [now, was] = [chats[shownId ?? ''], before.chats[shownId ?? '']];
    if (was && unsentIn(now) > unsentIn(was)) return announce(t('notSent'));
    const answer = now?.recent.at(-1);
    if (!was || !answer || now?.running || (!was.running && was.recent.at(-1) === answer)) return;
    if (answer.ending === 'error') announce(failures(failureKind(answer.error ?? '')));
    else if (answer.ending === 'aborted') announce(t('stopped'));
    else if (answer.role === 'assistant') {
      const start = textOf(answer).slice(0, LONGEST_READ_OUT).replaceAll(/\s+/g, ' ');
      announce(t('answered', { text: withoutMarks(start) }));
    }
  });
}
