import { create } from 'zustand';
import type { Attachment } from '../../../../preload/contract/attachment';
import { withinBudget } from '../../../../preload/contract/attachment-rules';
import type { ListedModel } from '../../../../rpc-bridge/protocol/accounts-service';
import { chatsApi, chatState } from '../../../app/chat-store';
import { draftOf, setDraftText } from '../../../app/draft-store';
import { outlineOnceRead } from '../../../app/outline-store';
import { commandsApi } from '../../commands/commands-store';
import { chatModel } from '../../models/models-store';
import { attachmentsOf, changeTray, trayOf } from './tray-store';

/** The attachments that the user has agreed to send to a model that cannot see them. */
const agreed = new Set<string>();

/** How often sending was held for that, so the notice can call attention to itself again. */
export const useHolds = create(() => ({ count: 0 }));

export function unseenBy(model: ListedModel | undefined, attachments: Attachment[]): Attachment[] {
  return model && !model.readsImages
    ? withinBudget(attachments).filter(({ pictures }) => pictures.length > 0)
    : [];
}

export function agreeToSendUnseen(attachments: Attachment[]): void {
  for (const { id } of attachments) agreed.add(id);
}

/** An extension's command never reaches the model, so the attachments stay for the next message. */
async function sentAsCommand(chatId: string): Promise<boolean> {
  const [, name] = /^\/(\S+)/.exec(draftOf(chatId).text) ?? [];
  const commands = name ? await commandsApi.list({ chatId }).catch(() => []) : [];
  if (!commands.some((command) => command.name === name && command.source === 'extension')) return false;
  const sent = chatsApi.send({ chatId, message: { text: draftOf(chatId).text }, delivery: 'steer' });
  setDraftText(chatId, '');
  await sent;
  return true;
}

/** False if something that was awaited turned out unusable. */
async function awaitPending(chatId: string): Promise<boolean> {
  const known = trayOf(chatId).problems;
  for (let last = trayOf(chatId).pending.at(-1); last; last = trayOf(chatId).pending.at(-1)) {
    changeTray(chatId, { waiting: true });
    await last.done;
  }
  changeTray(chatId, { waiting: false });
  return trayOf(chatId).problems.every((problem) => known.includes(problem));
}

/** A message goes with all that was meant for it, or waits for the user to decide. */
export async function checkBeforeSending(chatId: string): Promise<'send' | 'hold'> {
  if ((await sentAsCommand(chatId)) || !(await awaitPending(chatId))) return 'hold';
  // The chat's file names its model.
  if (attachmentsOf(chatId).length > 0) await outlineOnceRead(chatState(chatId).file);
  if (unseenBy(chatModel(chatId), attachmentsOf(chatId)).some(({ id }) => !agreed.has(id))) {
    useHolds.setState(({ count }) => ({ count: count + 1 }));
    return 'hold';
  }
  changeTray(chatId, { problems: [] });
  return 'send';
}
