import { t as attachments } from '../../../../locales/attachments';
import { t as common } from '../../../../locales/common';
import { t } from '../../../../locales/map';
import type { Move } from '../../../../preload/contract/moves';
import { chatState } from '../../../app/chat-store';
import { useLayout } from '../../../app/layout-store';
import { refreshOutline } from '../../../app/outline-store';
import { announce } from '../../../ui/announcer';
import { showToast } from '../../../ui/toast';
import { blindModelFor } from '../../attachments/blind-model';
import { askAboutFiles, tellOfRestore } from '../../changes/restoring';
import { stop } from '../../composer/sending';
import { showLatest } from '../../conversation/view-store';
import { setPreferences, usePreferences } from '../../settings/preferences-store';
import { movesApi, moveUnderWay, setMoving, useMap } from '../map-store';

function introduceMapOnce(chatId: string): void {
  if (usePreferences.getState().mapIntroduced) return;
  setPreferences({ mapIntroduced: true });
  if (useLayout.getState().panelId !== 'map') useMap.setState({ introducingIn: chatId });
}

/** Every move that the page makes goes through here, and is true if it happened. `onMoved` also runs after a retry. */
export async function moveChat(chatId: string, move: Move, onMoved?: () => unknown): Promise<boolean> {
  const blind = move.kind === 'ask-again' && blindModelFor(chatId, move.entryId, move.model);
  if (!blind) return makeMove(chatId, move, onMoved);
  showToast({
    tone: 'warning',
    message: attachments('heldUnseen', { model: blind.name }),
    action: { label: attachments('sendBlind'), run: () => void makeMove(chatId, move, onMoved) },
    durationMs: 15_000,
  });
  return false;
}

async function makeMove(chatId: string, move: Move, onMoved?: () => unknown): Promise<boolean> {
  if (moveUnderWay(chatId)) return false;
  const happened = askAndMove(chatId, move, onMoved).finally(() => setMoving(chatId, undefined));
  setMoving(chatId, { ...move, happened });
  return happened;
}

async function askAndMove(chatId: string, move: Move, onMoved?: () => unknown): Promise<boolean> {
  const again = (): Promise<boolean> => makeMove(chatId, move, onMoved);
  let outcome = await movesApi.move({ chatId, move });
  for (let isAgain = false; outcome.status === 'ask'; isAgain = true) {
    const files = await askAboutFiles(outcome.plan, { forMove: true, again: isAgain });
    if (!files) return false;
    outcome = await movesApi.move({ chatId, move: { ...move, files } });
  }
  if (outcome.status === 'moved') {
    const { file } = chatState(chatId);
    if (file) await refreshOutline(file);
    showLatest(chatId);
    if (move.kind === 'continue') announce(t('moved'));
    else introduceMapOnce(chatId);
    if (outcome.restored) tellOfRestore(chatId, outcome.restored);
    onMoved?.();
  } else if (outcome.status === 'busy') {
    showToast({
      message: t('busy'),
      action: { label: t('stopAndGo'), run: () => void stop(chatId).then(again) },
    });
  } else if (outcome.status === 'failed') {
    const action = { label: common('tryAgain'), run: () => void again() };
    showToast({ tone: 'error', message: t('moveFailed'), details: outcome.details, action });
  } else showToast({ message: t(outcome.status) });
  return outcome.status === 'moved';
}
