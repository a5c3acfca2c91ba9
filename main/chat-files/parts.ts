import type { BrowserWindow } from 'electron';
import type { AgentProcess } from '../../rpc-bridge/agent-process';
import type { Remote } from '../../rpc-bridge/protocol/service';
import type { sessionFileService } from '../../rpc-bridge/protocol/session-file-service';
import type { AgentSupply } from '../chats/agent-supply';
import type { Chats } from '../chats/chats';
import type { LibraryApi, LibraryHost } from '../library/library-host';
import type { Lifecycle } from '../shell/lifecycle';

/** The parts of main that this folder joins: the open chats on one side, their files on the other. */
export interface Parts {
  window: BrowserWindow;
  lifecycle: Lifecycle;
  chats: Chats;
  agents: AgentSupply;
  library: LibraryApi;
  patiently: LibraryHost['patiently'];
  onLibraryRestart: LibraryHost['onRestart'];
}

export function sessionFileOf(agent: AgentProcess): Remote<typeof sessionFileService> {
  return agent.side.use<typeof sessionFileService>('sessionFile');
}
