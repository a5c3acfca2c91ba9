import { ArrowUp, Square } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { t } from '../../../locales/composer';
import { isWorking } from '../../../preload/contract/chat-state';
import { useChat, useChats } from '../../app/chat-store';
import { COMPOSER_ID, focusComposer, setDraftText, useCanSend, useDraft } from '../../app/draft-store';
import type { ChatProps } from '../../app/feature';
import { Slot } from '../../app/slot';
import { Button, IconButton } from '../../ui/button';
import { usePreferences } from '../settings/preferences-store';
import { isSendKey, nameOfSendKey } from '../settings/send-key';
import { deliveryOf, sendDraft, stop } from './sending';
import { typeAhead } from './type-ahead';

export function Composer({ chatId }: ChatProps): ReactNode {
  return (
    <div className="flex min-h-0 flex-col px-5 pb-4">
      <div className="mx-auto flex min-h-0 w-full max-w-column flex-col gap-2">
        <div className="flex max-h-[40vh] flex-col gap-2 overflow-y-auto empty:hidden">
          <Slot name="aboveComposer" props={{ chatId }} />
        </div>
        <div className="relative rounded-2xl border border-line-strong bg-raised has-[textarea:focus]:border-accent">
          <Slot name="composerTray" props={{ chatId }} />
          <MessageField chatId={chatId} />
          <div className="flex flex-wrap items-end gap-1 px-2 pb-2">
            <div className="@container flex min-w-0 flex-1 basis-52 flex-wrap items-center gap-0.5">
              <Slot name="composerTools" props={{ chatId }} />
            </div>
            <div className="ml-auto flex gap-1">
              <SendButtons chatId={chatId} />
            </div>
          </div>
        </div>
        <Slot name="belowComposer" props={{ chatId }} />
      </div>
    </div>
  );
}

function MessageField({ chatId }: ChatProps): ReactNode {
  const { text } = useDraft(chatId);
  const working = useChat(chatId, isWorking);
  const leaving = useChats(({ turning }) => turning > 0);
  function onKeyDown(event: KeyboardEvent): void {
    if (useChats.getState().turning > 0) return typeAhead(event);
    if (event.defaultPrevented || !isSendKey(event)) return;
    event.preventDefault();
    void sendDraft(chatId, deliveryOf(event));
  }
  return (
    <textarea
      id={COMPOSER_ID}
      aria-label={t('message')}
      placeholder={t(working ? 'placeholderWorking' : 'placeholder')}
      dir="auto"
      autoFocus
      spellCheck
      readOnly={leaving}
      value={text}
      onChange={({ target }) => setDraftText(chatId, target.value)}
      onKeyDown={onKeyDown}
      // Emptied, it would have no line for a moment, and the chat would take the jolt for scrolling up.
      className="block field-sizing-content max-h-[35vh] min-h-[calc(1lh+1.25rem)] w-full resize-none px-4 pt-3 pb-2 text-base outline-none"
    />
  );
}

function SendButtons({ chatId }: ChatProps): ReactNode {
  const empty = !useCanSend(chatId);
  const working = useChat(chatId, isWorking);
  const keys = usePreferences(({ sendKey }) => nameOfSendKey(sendKey));
  const act = (action: Promise<void>): void => {
    void action;
    focusComposer();
  };
  if (!working) {
    return (
      <IconButton
        look="primary"
        icon={ArrowUp}
        label={t('send')}
        disabled={empty}
        onClick={() => act(sendDraft(chatId, 'steer'))}
        className="rounded-full!"
      />
    );
  }
  return (
    <>
      {!empty && (
        <>
          <Button look="quiet" title={t('sendAfterHint')} onClick={() => act(sendDraft(chatId, 'followUp'))}>
            {t('sendAfter')}
          </Button>
          <Button title={t('steerHint', { keys })} onClick={() => act(sendDraft(chatId, 'steer'))}>
            {t('steer')}
          </Button>
        </>
      )}
      <IconButton
        look="primary"
        icon={Square}
        label={t('stop')}
        onClick={() => act(stop(chatId))}
        className="rounded-full! *:size-3 *:fill-current"
      />
    </>
  );
}
