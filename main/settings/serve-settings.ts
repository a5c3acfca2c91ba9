import type { BrowserWindow } from 'electron';
import { currentLocale } from '../../locales/catalogue';
import { isWorking } from '../../preload/contract/chat-state';
import { settingsService } from '../../preload/contract/settings';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { piSettingsService } from '../../rpc-bridge/protocol/pi-settings-service';
import type { AgentSupply } from '../chats/agent-supply';
import type { Chats } from '../chats/chats';
import { takeProxyFrom } from '../web/web-session';
import { changePreferences, preferences } from './preferences';

interface Parts {
  page: Peer;
  window: BrowserWindow;
  chats: Chats;
  agents: AgentSupply;
}

const settingsOf = (agent: AgentProcess) => agent.side.use<typeof piSettingsService>('pi-settings');

export function serveSettings({ page, window, chats, agents }: Parts): void {
  takeProxyFrom(() => settingsOf(agents.parked).proxy());

  /** Pi takes its proxy only as it starts. */
  const onOldProxy = new WeakSet<AgentProcess>();

  function retireOutdated(): void {
    for (const chat of chats.all) {
      const isOutdated = chat.readyAgent && onOldProxy.has(chat.readyAgent);
      // A temporary chat's agent is all the memory that the chat has.
      if (isOutdated && !isWorking(chat.state) && !chat.state.temporary) void chat.releaseAgent();
    }
  }
  chats.use({ onEvent: (_, { type }) => type === 'agent_settled' && setImmediate(retireOutdated) });

  page.serve(settingsService, {
    preferences,
    setPreferences(change) {
      const locale = currentLocale();
      changePreferences(change);
      if (currentLocale() !== locale) setImmediate(() => window.reload());
    },
    textSize: () => Math.round(window.webContents.getZoomFactor() * 100),
    setTextSize: (percent) => window.webContents.setZoomFactor(percent / 100),
    piSettings: () => settingsOf(agents.parked).read(),
    async changePiSettings(change) {
      const outcome = await settingsOf(agents.parked).change(change);
      if (outcome !== 'saved') return outcome;
      const running = chats.all.flatMap((chat) => chat.readyAgent ?? []);
      await Promise.allSettled(running.map((agent) => settingsOf(agent).apply()));
      if ('proxy' in change) for (const agent of running) onOldProxy.add(agent);
      retireOutdated();
      return outcome;
    },
  });
}
