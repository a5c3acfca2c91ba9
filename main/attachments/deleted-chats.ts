import { shell } from 'electron';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Chats } from '../chats/chats';
import { Turns } from '../common/turns';
import type { LibraryApi } from '../library/library-host';
import { log } from '../shell/log';
import type { ReadPermissions } from './permissions';
import type { AttachmentStore } from './store';

/** File times are coarser than those of messages. */
const SLACK_MS = 5000;

interface Parts {
  chats: Chats;
  library: LibraryApi;
  store: AttachmentStore;
  permissions: ReadPermissions;
}

/** A copy or a branch of a chat names the same files, in a message no older than they are. */
async function heirOf(library: LibraryApi, folder: string): Promise<string | undefined> {
  const time = (await fs.stat(folder)).mtimeMs - SLACK_MS;
  for (const archived of [false, true]) {
    const { chats } = await library.list({ limit: Number.MAX_SAFE_INTEGER, archived });
    for (const { file } of chats.filter(({ modified }) => modified >= time)) {
      const questions = await library.questionsSince({ file, time });
      if (questions.some(({ text }) => text.includes(path.basename(folder)))) return file;
    }
  }
  return undefined;
}

/**
 * Sends a deleted chat's pastes and screenshots after it to the trash. The function that this returns
 * does so for chats that went while the app was closing or closed.
 */
export function followDeletedChats({ chats, library, store, permissions }: Parts): () => void {
  async function clearAfter(file: string): Promise<void> {
    const attached = permissions.ofFile(file);
    // A new chat has no file yet, and a missing folder may be a drive that is unplugged.
    if (attached.length === 0 || existsSync(file) || chats.withFile(file) || !existsSync(path.dirname(file)))
      return;
    const own = attached.filter((location) => store.holds(location));
    const shared = permissions.files.flatMap((other) => (existsSync(other) ? permissions.ofFile(other) : []));
    for (const location of own.filter((each) => existsSync(each) && !shared.includes(each))) {
      const folder = path.dirname(location);
      const heir = await heirOf(library, folder);
      if (heir) permissions.add(heir, [location]);
      else await shell.trashItem(folder);
    }
    permissions.forget(file);
  }

  const turns = new Turns();
  const check = (file: string): Promise<void> => turns.take(() => clearAfter(file)).catch(log.error);
  chats.use({ onDeleted: check });
  library.on('fileChanged', ({ file }) => void check(file));
  return () => permissions.files.forEach((file) => void check(file));
}
