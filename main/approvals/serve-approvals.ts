import { app, type BrowserWindow } from 'electron';
import { headline, t } from '../../locales/approvals';
import { AWAITING_APPROVAL } from '../../preload/contract/approval-request';
import { approvalsService } from '../../preload/contract/approvals';
import { gateService } from '../../rpc-bridge/protocol/gate';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Chat } from '../chats/chat';
import { ChatNotices } from '../chats/chat-notices';
import type { Chats } from '../chats/chats';
import { mayChangeLastingFile } from '../chats/lasting-file';
import { dataPath } from '../shell/paths';
import { Approvals, type UndoWarning } from './approvals';
import { SavedApprovals } from './saved-approvals';

/** Puts the gate of every agent, the cards in the page and the system's notifications in touch. */
export function serveApprovals(
  page: Peer,
  chats: Chats,
  window: BrowserWindow,
  attachedIn: (chat: Chat) => string[],
  undoWarning: UndoWarning,
): Approvals {
  const saved = new SavedApprovals(dataPath('approvals.json'));
  const approvals = new Approvals({
    saved,
    undoWarning,
    home: app.getPath('home'),
    dataFolder: dataPath(),
    onChange: report,
  });
  const notices = new ChatNotices(window, chats);

  const emit = page.serve(approvalsService, {
    subscribe: () => chats.all.forEach(report),
    setLevel: ({ chatId, level }) => approvals.setLevel(chats.get(chatId), level),
    answer: (answer) => approvals.answer(answer),
    rules: () => saved.rules,
    removeRule(rule) {
      saved.remove(rule);
      return saved.rules;
    },
  });

  function report(chat: Chat): void {
    const state = approvals.of(chat);
    emit('changed', { chatId: chat.id, approvals: state });
    const gravest = state.requests[0]?.consequences[0];
    if (!!gravest === chat.state.needsYou.includes(AWAITING_APPROVAL)) return;
    chat.setNeedsYou(AWAITING_APPROVAL, !!gravest);
    if (gravest) notices.raise(chat, { title: t('asks'), body: headline(gravest), discreetBody: '' });
    else notices.withdraw(chat);
  }

  chats.use({
    onOpen: report,
    onCopy: (chat, source) => approvals.inheritLevel(chat, source),
    onChange: (chat, change) => mayChangeLastingFile(change) && report(chat),
    onAgent(chat, agent) {
      agent.side.serve(gateService, {
        judge: (call) =>
          approvals.decide(chat, { ...call, readable: [...call.readable, ...attachedIn(chat)] }),
        allowsAll: () => approvals.of(chat).level === 'full',
        withdraw: ({ id }) => approvals.cancel(chat, id),
      });
    },
    onStop: (chat) => approvals.cancel(chat),
    onAgentGone: (chat) => approvals.cancel(chat),
  });
  return approvals;
}
