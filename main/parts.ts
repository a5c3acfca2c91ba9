import { app, type BrowserWindow } from 'electron';
import path from 'node:path';
import type { Peer } from '../rpc-bridge/protocol/peer';
import { serveAbilities } from './abilities/serve-abilities';
import { serveApprovals } from './approvals/serve-approvals';
import { startAttachments } from './attachments/attachments';
import { serveChatFiles } from './chat-files/serve-chat-files';
import { AgentSupply } from './chats/agent-supply';
import { Chats } from './chats/chats';
import { chatTitle } from './chats/chat-title';
import { watchForHangs } from './chats/hang-watch';
import { keepUnsentWork } from './chats/saved-chats';
import { serveChats } from './chats/serve-chats';
import { serveCommands } from './commands/serve-commands';
import { tidyOutputs } from './commands/tidy-outputs';
import { logAppFaults, logChatFaults } from './diagnostics/log-faults';
import { serveDiagnostics } from './diagnostics/serve-diagnostics';
import { serveDialogs } from './dialogs/serve-dialogs';
import { adoptLoginShell } from './environment/environment';
import { spawnAgent } from './environment/spawn-agent';
import type { LibraryHost } from './library/library-host';
import { serveLibrary } from './library/serve-library';
import { serveMoves } from './moves/serve-moves';
import { serveOffice } from './office/serve-office';
import { serveSettings } from './settings/serve-settings';
import { serveSetup } from './setup/serve-setup';
import { addContextMenu } from './shell/context-menu';
import { manageLifecycle } from './shell/lifecycle';
import { recoverPage } from './shell/page-recovery';
import { dataPath } from './shell/paths';
import { serveRemoteImages } from './web/serve-remote-images';
import { serveShell } from './shell/serve-shell';
import { serveWeb } from './web/serve-web';
import { serveSpending } from './spending/serve-spending';
import { serveChanges } from './snapshots/serve-changes';
import { serveStorage } from './storage/serve-storage';
import { serveUpdates } from './updates/serve-updates';

/** Builds the parts of main and wires them; nothing else. */
export async function wireParts(window: BrowserWindow, page: Peer, library: LibraryHost): Promise<void> {
  logAppFaults(window.webContents);
  const lifecycle = manageLifecycle(window);
  addContextMenu(window);
  serveShell(page, window);
  serveRemoteImages(page);
  serveDiagnostics(page);

  const fromShell = adoptLoginShell();

  const agents = new AgentSupply(() => spawnAgent(fromShell));
  // Pi takes a core for half a second, which the first paint should not have to share.
  window.webContents.once('did-finish-load', () => agents.refillSoon());
  lifecycle.beforeQuit(() => agents.stop());

  const chats = new Chats({
    agents,
    library: { questionsSince: (request) => library.patiently(() => library.api.questionsSince(request)) },
    usualFolder: path.join(app.getPath('home'), 'Pinyon'),
  });
  serveLibrary(library, { page, window, chats, lifecycle, fromShell });
  serveChats(page, chats);
  watchForHangs(chats);
  logChatFaults(chats);
  recoverPage(window, () => chats.show(chats.create()));
  serveStorage(page, window, lifecycle, library);
  serveSetup({ page, chats, agents });
  serveSettings({ page, window, chats, agents });
  serveSpending(page, chats, window);
  serveUpdates(page, chats, lifecycle);
  serveCommands(page, chats);
  tidyOutputs(chats, library.api);
  const terminal = serveChatFiles(page, {
    window,
    lifecycle,
    chats,
    agents,
    library: library.api,
    patiently: library.patiently,
    onLibraryRestart: library.onRestart,
  });
  const reload = serveDialogs({
    window,
    page,
    chats,
    agents,
    titleOf: (chat) => chatTitle(chat, library.api),
  });
  lifecycle.beforeQuit(serveAbilities(page, { chats, agents, reload }));
  const attachments = startAttachments({ page, window, chats, library: library.api });
  const { converter } = attachments;
  const { recording, restores } = serveChanges(page, { chats, library: library.api, lifecycle, converter });
  const approvals = serveApprovals(
    page,
    chats,
    window,
    attachments.readableIn,
    recording.warningFor.bind(recording),
  );
  serveOffice(chats, converter);
  serveWeb({ page, chats, converter, approvals });
  serveMoves(page, window, { chats, attachments, terminal, restores });
  lifecycle.beforeQuit(() => chats.stopAgents());

  await attachments.tidy(await keepUnsentWork(chats, dataPath('unsent.json')));
}
