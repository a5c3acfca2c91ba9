import { changeTray, trayOf } from './tray-store';

/** A message goes with all that was meant for it, or waits for the user to decide. */
export async function checkBeforeSending(chatId: string): Promise<'send' | 'hold'> {
  const known = trayOf(chatId).problems;
  for (let last = trayOf(chatId).pending.at(-1); last; last = trayOf(chatId).pending.at(-1)) {
    changeTray(chatId, { waiting: true });
    await last.done;
  }
  changeTray(chatId, { waiting: false });
  if (trayOf(chatId).problems.some((problem) => !known.includes(problem))) return 'hold';
  changeTray(chatId, { problems: [] });
  return 'send';
}
