import { t } from '../../../locales/commands';
import { messageOf } from '../../../rpc-bridge/protocol/peer';
import { chatState } from '../../app/chat-store';
import { draftOf, setDraftText } from '../../app/draft-store';
import { allActions, runAction } from '../../app/features';
import { openPanel } from '../../app/layout-store';
import { showToast } from '../../ui/toast';
import { showLatest } from '../conversation/view-store';
import { commandsApi } from './commands-store';
import { PLACES, readTyped, type Typed } from './typed';

export function hasAction(id: string): boolean {
  return allActions().some((action) => action.id === id);
}

function sayTerminalOnly(name: string): void {
  const [label, id] = name === 'share' ? [t('exportInstead'), PLACES.export] : [t('seeActions'), 'palette'];
  const action = hasAction(id) ? { label, run: () => runAction(id) } : undefined;
  showToast({ message: t('terminalOnly', { name }), action });
}

function runShell(chatId: string, { command, private: hidden }: Extract<Typed, { kind: 'shell' }>): void {
  if (!command) return showToast({ message: t('commandMissing') });
  if (chatState(chatId).shellRuns.some(({ endedAt }) => !endedAt)) {
    return showToast({ message: t('commandStillRuns') });
  }
  const { text } = draftOf(chatId);
  setDraftText(chatId, '');
  showLatest(chatId);
  commandsApi.runShell({ chatId, command, private: hidden }).catch((error: unknown) => {
    if (!draftOf(chatId).text) setDraftText(chatId, text);
    showToast({ tone: 'error', message: t('commandFailed'), details: messageOf(error) });
  });
}

/** Deals with a draft that is not meant for the model. */
export function runTyped(chatId: string): 'send' | 'hold' {
  const typed = readTyped(draftOf(chatId).text);
  if (typed.kind === 'message') return 'send';
  if (typed.kind === 'shell') runShell(chatId, typed);
  else if (typed.kind === 'terminal-only' || !hasAction(PLACES[typed.name])) sayTerminalOnly(typed.name);
  else {
    setDraftText(chatId, typed.leftover);
    // Its action would close a map that is open.
    if (typed.name === 'tree') openPanel('map');
    else runAction(PLACES[typed.name], typed.argument);
  }
  return 'hold';
}
