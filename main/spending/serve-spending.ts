import type { BrowserWindow } from 'electron';
import { t } from '../../locales/spending';
import { spendingService } from '../../preload/contract/spending';
import { budgetService } from '../../rpc-bridge/protocol/budget-service';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Chat } from '../chats/chat';
import { ChatNotices } from '../chats/chat-notices';
import type { Chats } from '../chats/chats';
import { dataPath } from '../shell/paths';
import { Ledger } from './ledger';

const REASON = 'spending';
/** Stop reaches Pi sooner than this, so that it records a stop and not a failure. */
const REFUSAL_DELAY_MS = 1000;

/** Holds the requests of chats that have reached a limit, until the user answers. */
export function serveSpending(page: Peer, chats: Chats, window: BrowserWindow): void {
  const ledger = new Ledger(dataPath('spending.json'));
  const held = new Map<string, { chat: Chat; answer: (allowed: boolean) => void }>();
  const notices = new ChatNotices(window, chats);
  const requestsOf = (chat: Chat) => [...held].filter(([, request]) => request.chat === chat);

  function answer(id: string, allowed: boolean): void {
    held.get(id)?.answer(allowed);
    held.delete(id);
  }

  function review(chat: Chat): void {
    const reached = ledger.reached(chat.state);
    if (!reached) for (const [id] of requestsOf(chat)) answer(id, true);
    const pause = requestsOf(chat).length > 0 ? reached : null;
    const wasPaused = chat.state.needsYou.includes(REASON);
    if (pause || wasPaused) emit('paused', { chatId: chat.id, pause });
    if (wasPaused === !!pause) return;
    chat.setNeedsYou(REASON, !!pause);
    const body = t('pausedBody');
    if (pause) notices.raise(chat, { title: t('paused'), body, discreetBody: body });
    else notices.withdraw(chat);
  }

  function refuseAll(chat: Chat): void {
    for (const [id, request] of requestsOf(chat)) {
      held.delete(id);
      setTimeout(request.answer, REFUSAL_DELAY_MS, false);
    }
    review(chat);
  }

  const emit = page.serve(spendingService, {
    subscribe: () => chats.all.forEach(review),
    status: () => ({ limits: ledger.limits, today: ledger.today.spent }),
    changeLimit({ scope, ...change }) {
      ledger.limits = { ...ledger.limits, [scope]: { ...ledger.limits[scope], ...change } };
      chats.all.forEach(review);
    },
    allowMore({ chatId }) {
      ledger.allowMore(chats.get(chatId).state);
      chats.all.forEach(review);
    },
  });

  chats.use({
    onAgent(chat, agent) {
      agent.side.serve(budgetService, {
        permit: ({ id }) =>
          new Promise<boolean>((resolve) => {
            held.set(id, { chat, answer: resolve });
            review(chat);
          }),
        withdraw({ id }) {
          answer(id, false);
          review(chat);
        },
        isAtLimit: () => ledger.reached(chat.state) !== null,
        spend: ({ dollars }) => ledger.spend(chat.state, dollars),
      });
    },
    onStop: refuseAll,
    onAgentGone: refuseAll,
  });
}
