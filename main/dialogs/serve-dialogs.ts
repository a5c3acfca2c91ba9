import { realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { BrowserWindow } from 'electron';
import { dialogsService } from '../../preload/contract/dialogs';
import type { abilityFilesService } from '../../rpc-bridge/protocol/abilities';
import type { trustService } from '../../rpc-bridge/protocol/extensions';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { AgentSupply } from '../chats/agent-supply';
import type { Chat } from '../chats/chat';
import type { Chats } from '../chats/chats';
import { startAsking } from './asking';
import { followAgent } from './follow-agent';
import { QuestionWindow } from './question-window';
import { startReloads, type Reload } from './reloads';
import { Surfaces } from './surfaces';

interface DialogsParts {
  window: BrowserWindow;
  page: Peer;
  chats: Chats;
  agents: AgentSupply;
  titleOf: (chat: Chat) => Promise<string>;
}

/** Pi keeps trust under real paths, and an answer covers the folders below. */
function worksIn({ state }: Chat, folder: string): boolean {
  try {
    return join(realpathSync(state.cwd), sep).startsWith(join(folder, sep));
  } catch {
    return true;
  }
}

/** Everything that extensions ask and show, and the choices of which ones load. */
export function serveDialogs({ window, page, chats, agents, titleOf }: DialogsParts): Reload {
  const surfaces = new Surfaces((chatId, fields) => emit('changed', { chatId, fields }));
  const questionWindow = new QuestionWindow(window);
  const queue = startAsking({ window, questionWindow, chats, surfaces, titleOf });
  const reload = startReloads(chats, surfaces);
  const trust = () => agents.parked.side.use<typeof trustService>('trust');

  const emit = page.serve(dialogsService, {
    surfaces: () => surfaces.all(),
    resume: ({ chatId }) => queue.resume(chatId),
    cancel: ({ chatId }) => queue.cancel(chatId, 1),
    dismissProblem: ({ chatId, key }) => surfaces.dismiss(chatId, key),
    clearOfferedText: ({ chatId }) => surfaces.set(chatId, { offeredText: null }),
    reload: ({ chatId }) => reload(chats.get(chatId)),
    async switchExtension({ cwd, path, on }) {
      const files = agents.parked.side.use<typeof abilityFilesService>('ability-files');
      const refusal = await files.switchResource({ cwd, kind: 'extensions', path, on });
      if (refusal) return refusal;
      for (const chat of chats.all) {
        const problems = surfaces.of(chat.id).problems.filter(({ extension }) => extension?.path !== path);
        surfaces.set(chat.id, { problems });
        void reload(chat);
      }
      return null;
    },
    folders: () => trust().list(),
    async setTrust(change) {
      await trust().set(change);
      for (const chat of chats.all) if (worksIn(chat, change.folder)) void reload(chat);
    },
  });

  const letGo = new Map<Chat, () => void>();
  chats.use({
    onAgent(chat, agent) {
      const end = followAgent(chat, agent, {
        queue,
        surfaces,
        expectQuestions: () => window.isDestroyed() || questionWindow.prepare(),
        noticed: (chatId, notice) => emit('noticed', { chatId, notice }),
      });
      letGo.set(chat, end);
    },
    onAgentGone(chat) {
      letGo.get(chat)?.();
      letGo.delete(chat);
    },
    onClose: ({ id }) => surfaces.forget(id),
  });
  return reload;
}
