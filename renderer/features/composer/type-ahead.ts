import type { KeyboardEvent } from 'react';
import type { Delivery } from '../../../preload/contract/chat-state';
import { onShownChat } from '../../app/chat-store';
import { appendToDraft } from '../../app/draft-store';
import { afterKey } from '../../ui/hold-keys';
import { isSendKey } from '../settings/send-key';
import { deliveryOf, sendDraft } from './sending';

/** Each line but the last was ended with the send key. */
let lines: { text: string; delivery?: Delivery }[] = [];

async function handOver(chatId: string): Promise<void> {
  const typed = lines;
  lines = [];
  for (const { text, delivery } of typed) {
    if (text) appendToDraft(chatId, '', text);
    // Enter alone must not send a draft that waits there unseen.
    if (text && delivery) await sendDraft(chatId, delivery);
  }
}

/** Keeps a key for the chat that is being opened. */
export function typeAhead(event: KeyboardEvent): void {
  const line = lines.at(-1) ?? { text: '' };
  const text = isSendKey(event) ? line.text : afterKey(line.text, event);
  if (text === null) return;
  event.preventDefault();
  line.text = text;
  if (lines.length === 0) {
    lines.push(line);
    onShownChat(handOver)();
  }
  if (!isSendKey(event)) return;
  line.delivery = deliveryOf(event);
  lines.push({ text: '' });
}
