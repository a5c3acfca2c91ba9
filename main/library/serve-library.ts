import type { BrowserWindow } from 'electron';
import { libraryHealthService } from '../../preload/contract/library-health';
import { PORT_CHANNEL } from '../../preload/contract/ports';
import type { Peer } from '../../rpc-bridge/protocol/peer';
import type { Chats } from '../chats/chats';
import { addRoute } from '../shell/app-protocol';
import type { Lifecycle } from '../shell/lifecycle';
import { onPortRequest } from '../shell/pages';
import type { LibraryHost } from './library-host';

interface Parts {
  page: Peer;
  window: BrowserWindow;
  chats: Chats;
  lifecycle: Lifecycle;
  /** What the login shell changed in the variables. */
  fromShell: Promise<Record<string, string>>;
}

/** Gives the page its own line to the library and the pictures in chats, and ends the library with the app. */
export function serveLibrary(
  library: LibraryHost,
  { page, window, chats, lifecycle, fromShell }: Parts,
): void {
  const grantLibrary = (): void =>
    window.webContents.postMessage(PORT_CHANNEL, 'library', [library.connect()]);
  onPortRequest(window, grantLibrary);
  library.onRestart(grantLibrary);
  const emit = page.serve(libraryHealthService, { isFailing: library.isFailing, restart: library.restart });
  library.onFailingChange(() => emit('failingChanged', library.isFailing()));
  // These are when the user would be left waiting. Asking all the time would cost an idle app.
  chats.use({
    onShow: library.check,
    onAgent: library.check,
    onAgentGone: library.check,
    onStop: library.check,
  });
  lifecycle.beforeQuit(() => library.stop());
  // The shell may keep Pi's chats in another place than the library began with.
  void fromShell.then(
    (changes) => (changes.PI_CODING_AGENT_DIR ?? changes.PI_CODING_AGENT_SESSION_DIR) && library.restart(),
  );
  addRoute('picture', async ({ href }) => {
    const picture = await library.api.picture({ url: href });
    return picture && { body: picture.bytes, type: picture.mimeType };
  });
}
