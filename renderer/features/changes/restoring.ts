import { t } from '../../../locales/changes';
import { t as common } from '../../../locales/common';
import type { Consent, Plan, Restored, StepHead, Wish } from '../../../preload/contract/changes';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { showToast } from '../../ui/toast';
import { movesApi } from '../map/map-store';
import { changesApi, useChanges, type Question } from './changes-store';

/** Shows what would change. Null means that the user backed out. */
export function askAboutFiles(
  plan: Plan,
  occasion: Pick<Question, 'forMove' | 'again'>,
): Promise<Consent | 'leave' | null> {
  useChanges.getState().question?.answer(null);
  return new Promise((resolve) => {
    const answer: Question['answer'] = (given) => {
      useChanges.setState({ question: null });
      resolve(given);
    };
    useChanges.setState({ question: { plan, ...occasion, answer } });
  });
}

export function tellOfRestore(
  chatId: string,
  { id, count, missed }: Restored,
  turn?: StepHead['turn'],
): void {
  const opposite = turn && { ...turn, undone: !turn.undone };
  showToast({
    message: [t('restored', { count }), missed > 0 ? t('missed', { count: missed }) : ''].join(' '),
    topic: 'restored',
    tone: missed > 0 ? 'warning' : 'info',
    action: id
      ? { label: t('undo'), run: () => void restoreFiles(chatId, { restoreId: id }, opposite) }
      : undefined,
  });
}

async function askAndRestore(chatId: string, wish: Wish, turn: StepHead['turn']): Promise<void> {
  let plan = await changesApi.plan({ chatId, wish });
  for (let again = false; plan.total > 0; again = true) {
    const consent = await askAboutFiles(plan, { forMove: false, again });
    if (!consent || consent === 'leave') return;
    const outcome = await movesApi.restore({ chatId, wish, consent, turn });
    if (outcome.status === 'busy') return showToast({ message: t('busy') });
    if (outcome.status === 'restored') return tellOfRestore(chatId, outcome.restored, turn);
    plan = outcome.plan;
  }
  showToast({ message: t(plan.expired ? 'expired' : 'nothingToRestore') });
}

/** Every restore that is not part of a move. `turn` says which turn it undoes or brings back. */
export async function restoreFiles(chatId: string, wish: Wish, turn?: StepHead['turn']): Promise<void> {
  if (useChanges.getState().restoring) return;
  useChanges.setState({ restoring: true });
  try {
    await askAndRestore(chatId, wish, turn);
  } catch (error) {
    const action = { label: common('tryAgain'), run: () => void restoreFiles(chatId, wish, turn) };
    showToast({ tone: 'error', message: t('restoreFailed'), details: messageOf(error), action });
  } finally {
    useChanges.setState({ restoring: false });
  }
}
