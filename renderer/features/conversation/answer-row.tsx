import type { ReactNode } from 'react';
import { t } from '../../../locales/conversation';
import type { Body, OutlineEntry } from '../../../preload/contract/transcript';
import { useChat } from '../../app/chat-store';
import type { ChatProps } from '../../app/feature';
import { Thinking } from '../activity/thinking';
import { Markdown } from '../markdown/markdown';
import { MessageActions } from './message-actions';

interface AnswerRowProps extends ChatProps {
  entry: OutlineEntry;
  body: Body;
  closesTurn: boolean;
}

export function AnswerRow({ chatId, entry, body, closesTurn }: AnswerRowProps): ReactNode {
  const streaming = useChat(chatId, (chat) => chat.streaming?.time === entry.time);
  const note = streaming ? undefined : noteOn(entry, closesTurn);
  return (
    <article aria-label={t('pi')} aria-busy={streaming} className="flex flex-col gap-2 py-1.5">
      {body.parts.map((part, index) => {
        const growing = streaming && index === body.parts.length - 1;
        if (part.type === 'text')
          return part.text && <Markdown key={index} text={part.text} streaming={growing} />;
        if (part.type !== 'thinking') return null;
        return (
          <Thinking key={index} id={`thinking:${entry.time}:${index}`} text={part.text} streaming={growing} />
        );
      })}
      {note && <p className="text-muted">{note}</p>}
      {closesTurn && !streaming && <MessageActions chatId={chatId} entry={entry} />}
    </article>
  );
}

function noteOn({ ending, length }: OutlineEntry, closesTurn: boolean): string | undefined {
  if (ending === 'aborted') return t('stopped');
  if (ending === 'length') return t('cutAtLength');
  return closesTurn && length === 0 ? t('emptyAnswer') : undefined;
}
