import { app } from 'electron';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { isWorking } from '../../preload/contract/chat-state';
import { type UpdateStage, type UpdateState, updatesService } from '../../preload/contract/updates';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Chats } from '../chats/chats';
import type { Lifecycle } from '../shell/lifecycle';
import { dataPath } from '../shell/paths';
import { StoredFile } from '../storage/stored-file';

const FIRST_CHECK_MS = 15_000;
const CHECK_EVERY_MS = 6 * 60 * 60 * 1000;

export function serveUpdates(page: Peer, chats: Chats, lifecycle: Lifecycle): void {
  // electron-builder writes this file only when it is given a feed.
  const hasFeed = app.isPackaged && fs.existsSync(path.join(process.resourcesPath, 'app-update.yml'));
  const choice = new StoredFile({
    path: dataPath('updates.json'),
    version: 1,
    schema: z.object({ automatic: z.boolean() }),
    initial: { automatic: true },
  });
  let stage: UpdateStage = { kind: 'unchecked' };
  const state = (): UpdateState => ({ installed: app.getVersion(), ...choice.data, stage });

  function enter(next: UpdateStage): void {
    stage = next;
    emit('changed', state());
  }

  async function check(): Promise<void> {
    if (!hasFeed || ['checking', 'downloading', 'ready'].includes(stage.kind)) return;
    enter({ kind: 'checking' });
    const { fetchUpdate } = await import('./updater');
    enter(await fetchUpdate(enter));
  }

  const emit = page.serve(updatesService, {
    state: () => (hasFeed ? state() : null),
    check,
    setAutomatic(automatic) {
      choice.set({ automatic });
      emit('changed', state());
    },
    async restart() {
      if (stage.kind !== 'ready') return;
      const { installAndReopen } = await import('./updater');
      if (!chats.all.some((chat) => isWorking(chat.state))) lifecycle.quitBy(installAndReopen);
    },
  });

  if (!hasFeed) return;
  const checkUnasked = (): void => void (choice.data.automatic && check());
  setTimeout(checkUnasked, FIRST_CHECK_MS).unref();
  setInterval(checkUnasked, CHECK_EVERY_MS).unref();
}
