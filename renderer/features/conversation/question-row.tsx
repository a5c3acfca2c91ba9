import { useMemo, type ReactNode } from 'react';
import { t } from '../../../locales/conversation';
import { textOf } from '../../../preload/contract/body-of';
import { readMessage } from '../../../preload/contract/message-blocks';
import type { Body, OutlineEntry } from '../../../preload/contract/transcript';
import type { ChatProps } from '../../app/feature';
import { Slot } from '../../app/slot';
import { MessageAttachments } from '../attachments/message-attachments';
import { pictureUrlsIn } from '../attachments/picture-urls';
import { MessageActions } from './message-actions';
import { QuestionBubble } from './question-bubble';

export function QuestionRow({
  chatId,
  entry,
  body,
}: ChatProps & { entry: OutlineEntry; body: Body }): ReactNode {
  const { words, blocks } = useMemo(() => readMessage(textOf(body)), [body]);

  return (
    <article aria-label={t('you')} className="group/message flex flex-col items-end pt-3">
      <MessageAttachments blocks={blocks} pictureUrls={pictureUrlsIn(body)} />
      <Slot name="questionEditor" props={{ chatId, entry, body }} />
      <div className="contents group-has-data-editing/message:hidden">
        <QuestionBubble id={`question:${entry.time}`} text={words} />
        <div className="opacity-0 group-focus-within/message:opacity-100 group-hover/message:opacity-100 has-data-always-shown:opacity-100">
          <MessageActions chatId={chatId} entry={entry} />
        </div>
      </div>
    </article>
  );
}
