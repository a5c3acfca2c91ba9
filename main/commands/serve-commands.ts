import { join } from 'node:path';
import { app } from 'electron';
import { commandsService } from '../../preload/contract/commands';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Chats } from '../chats/chats';
import { listFolder } from './folder-files';
import { dropSavedRuns, runShell } from './shell-runs';

export function serveCommands(page: Peer, chats: Chats): void {
  page.serve(commandsService, {
    async list({ chatId }) {
      const chat = chats.get(chatId);
      // The chat itself tells of an agent that cannot start.
      const agent = chat.hasAgentProblem ? null : await chat.agent().catch(() => null);
      const { commands = [] } = (await agent?.request({ type: 'get_commands' })) ?? {};
      return commands.map(({ name, description, source, sourceInfo }) => ({
        name,
        builtIn: sourceInfo.source === 'builtin',
        description: description ?? '',
        source,
      }));
    },
    files: ({ chatId, under }) =>
      under.split(/[\\/]/).includes('..') ? [] : listFolder(join(chats.get(chatId).state.cwd, under)),
    runShell: ({ chatId, command, private: hidden }) => runShell(chats.get(chatId), command, hidden),
    quit: () => app.quit(),
  });
  chats.use({
    onEvent: (chat, { type }) => type === 'agent_settled' && dropSavedRuns(chat),
    // Before there is an agent, nothing else would call a command off.
    onStop: (chat) => chat.readyAgent ?? chat.set({ shellRuns: [] }),
    onAgentGone: (chat) => chat.set({ shellRuns: [] }),
  });
}
