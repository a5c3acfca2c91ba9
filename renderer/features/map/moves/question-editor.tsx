import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { t as common } from '../../../../locales/common';
import { t } from '../../../../locales/map';
import { textOf } from '../../../../preload/contract/body-of';
import { readMessage } from '../../../../preload/contract/message-blocks';
import { focusComposer } from '../../../app/draft-store';
import type { SlotProps } from '../../../app/feature';
import { Button } from '../../../ui/button';
import { isSendKey } from '../../settings/send-key';
import { setEditing, useMap } from '../map-store';
import { moveChat } from './move';

export function QuestionEditor({ chatId, entry, body }: SlotProps['questionEditor']): ReactNode {
  const key = `${chatId} ${entry.id}`;
  const original = readMessage(textOf(body));
  const typed = useMap(({ editing }) => editing[key]?.words ?? null);
  const skill = original.blocks.find(({ kind }) => kind === 'skill');
  const words = typed ?? (skill ? `/skill:${skill.name} ${original.words}` : original.words);
  const hasAttachments = original.blocks.some((block) => block !== skill) || !!entry.pictures;
  const sendable = words.trim() !== '' || hasAttachments;
  const field = useRef<HTMLTextAreaElement>(null);
  // Only as it opens: scrolling back to an open editor must not take the focus.
  useLayoutEffect(() => {
    if (typed !== null) return;
    field.current?.focus();
    field.current?.setSelectionRange(words.length, words.length);
    setEditing(chatId, entry.id, { words });
  });

  const close = (): void => {
    setEditing(chatId, entry.id, undefined);
    focusComposer();
  };
  const send = (): void => {
    if (sendable) void moveChat(chatId, { kind: 'ask-again', entryId: entry.id, words }, close);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') close();
    else if (isSendKey(event)) send();
    else return;
    event.preventDefault();
  };
  return (
    <div
      data-editing
      className="mb-2 flex w-full flex-col gap-2 rounded-2xl border border-accent bg-raised p-3"
    >
      <textarea
        ref={field}
        dir="auto"
        aria-label={t('editedQuestion')}
        value={words}
        onChange={({ target }) => setEditing(chatId, entry.id, { words: target.value })}
        onKeyDown={onKeyDown}
        className="field-sizing-content max-h-72 resize-none px-1 text-base outline-none"
      />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="min-w-0 flex-1 basis-48 px-1 text-xs text-muted">
          {t(hasAttachments ? 'editKeepsAll' : 'editKeeps')}
        </p>
        <Button small onClick={close}>
          {common('cancel')}
        </Button>
        <Button small look="primary" disabled={!sendable} onClick={send}>
          {t('sendEdit')}
        </Button>
      </div>
    </div>
  );
}
