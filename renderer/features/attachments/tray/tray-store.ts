import { create } from 'zustand';
import { t } from '../../../../locales/attachments';
import type { Attachment } from '../../../../preload/contract/attachment';
import { LIMITS } from '../../../../preload/contract/attachment-limits';
import { messageOf } from '../../../../rpc-bridge/protocol/peer';
import { useChats } from '../../../app/chat-store';
import { draftOf, focusComposer, setDraft, setExpecting } from '../../../app/draft-store';
import { announce } from '../../../ui/announcer';
import { attachmentsApi } from '../api';
import type { Arrival } from './arrivals';

export interface Pending {
  key: string;
  name: string;
  file?: Blob;
  done: Promise<void>;
}

interface Problem {
  message: string;
  details?: string;
}

interface Tray {
  pending: Pending[];
  problems: Problem[];
  /** Send was pressed, and waits for what is pending. */
  waiting: boolean;
}

const EMPTY_TRAY: Tray = { pending: [], problems: [], waiting: false };

/** What is in a chat's tray beside the attachments of its draft. */
const useTrays = create<Record<string, Tray>>(() => ({}));

export function useTray(chatId: string): Tray {
  return useTrays((trays) => trays[chatId] ?? EMPTY_TRAY);
}

export function trayOf(chatId: string): Tray {
  return useTrays.getState()[chatId] ?? EMPTY_TRAY;
}

export function changeTray(chatId: string, fields: Partial<Tray>): void {
  useTrays.setState({ [chatId]: { ...trayOf(chatId), ...fields } });
  setExpecting(chatId, trayOf(chatId).pending.length > 0);
}

export function attachmentsOf(chatId: string): Attachment[] {
  return draftOf(chatId).attachments ?? [];
}

export function setAttachments(chatId: string, attachments: Attachment[]): void {
  setDraft(chatId, { ...draftOf(chatId), attachments });
}

export function removeAttachment(chatId: string, attachment: Attachment): void {
  setAttachments(
    chatId,
    attachmentsOf(chatId).filter(({ id }) => id !== attachment.id),
  );
  void attachmentsApi.discard(attachment);
}

export function removePending(chatId: string, key: string): void {
  changeTray(chatId, { pending: trayOf(chatId).pending.filter((item) => item.key !== key) });
}

export function report(chatId: string, problem: Problem): void {
  changeTray(chatId, { problems: [...trayOf(chatId).problems, problem] });
}

async function prepare({ name, incoming }: Arrival): Promise<Attachment | Problem> {
  try {
    const source = await incoming();
    const result = 'refusal' in source ? source : await attachmentsApi.add(source);
    if (result.kind !== 'refused') return result;
    return { message: (await import('../../../../locales/refusals')).explainRefusal(result.refusal, name) };
  } catch (error) {
    return { message: t('couldNotAdd', { name }), details: messageOf(error) };
  }
}

function enqueue(chatId: string, arrival: Arrival, place = Infinity): void {
  const key = crypto.randomUUID();
  const { pending } = trayOf(chatId);
  const isWanted = (): boolean =>
    chatId in useChats.getState().chats && trayOf(chatId).pending.some((item) => item.key === key);
  // Each waits for the one before, which keeps their order and spares the work on one that is removed.
  const done = Promise.resolve(pending.at(-1)?.done).then(async () => {
    if (!isWanted()) return;
    const result = await prepare(arrival);
    if (!isWanted()) return;
    if ('id' in result) {
      setAttachments(chatId, attachmentsOf(chatId).toSpliced(place, 0, result));
      announce(t('added', { name: result.name }));
    } else report(chatId, result);
    removePending(chatId, key);
  });
  changeTray(chatId, { pending: [...pending, { key, name: arrival.name, file: arrival.file, done }] });
}

export function attach(chatId: string, arrivals: Arrival[]): void {
  if (arrivals.length === 0) return;
  focusComposer();
  const { pending } = trayOf(chatId);
  if (pending.length === 0) changeTray(chatId, { problems: [] });
  if (attachmentsOf(chatId).length + pending.length + arrivals.length > LIMITS.files)
    return report(chatId, { message: t('tooMany', { most: LIMITS.files, count: arrivals.length }) });
  for (const arrival of arrivals) enqueue(chatId, arrival);
}

/** The old one leaves the draft at once, so what was blacked out cannot be sent in the meantime. */
export function replaceAttachment(chatId: string, old: Attachment, arrival: Arrival): void {
  enqueue(
    chatId,
    arrival,
    Math.max(
      0,
      attachmentsOf(chatId).findIndex(({ id }) => id === old.id),
    ),
  );
  removeAttachment(chatId, old);
}
