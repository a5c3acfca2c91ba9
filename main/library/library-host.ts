import { join } from 'node:path';
import { app, MessageChannelMain, type MessagePortMain, type UtilityProcess, utilityProcess } from 'electron';
import type { libraryService } from '../../preload/contract/library';
import { Peer } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import { portTransport } from '../shell/port-transport';

/** A process that dies as soon as it starts is started again only this often. */
const SHORTEST_LIFE_MS = 2000;

export type LibraryApi = Remote<typeof libraryService>;

export interface LibraryHost {
  api: LibraryApi;
  on: LibraryApi['on'];
  /** A fresh port for a page. */
  connect: () => MessagePortMain;
  /** After a restart, every page needs a new port. */
  onRestart: (listener: () => void) => void;
  stop: () => void;
}

/** Starts the library process and keeps it running. Electron must be ready. */
export function startLibrary({ userData, env }: { userData: string; env: NodeJS.ProcessEnv }): LibraryHost {
  const peer = new Peer();
  const restartListeners: (() => void)[] = [];
  let child: UtilityProcess | undefined;
  let isStopped = false;

  function connect(): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain();
    child?.postMessage(null, [port1]);
    return port2;
  }

  function restart(): void {
    if (isStopped) return;
    start();
    for (const listener of restartListeners) listener();
  }

  function start(): void {
    const startedAt = performance.now();
    child = utilityProcess.fork(join(app.getAppPath(), 'out/main/library.js'), [userData], {
      env: { ...env, NODE_NO_WARNINGS: '1' },
      serviceName: 'Pinyon library',
    });
    child.once('exit', () => {
      child = undefined;
      if (isStopped) return;
      peer.detach(new Error('The chat library stopped and is starting again'));
      setTimeout(restart, Math.max(0, startedAt + SHORTEST_LIFE_MS - performance.now()));
    });
    peer.attach(portTransport(connect()));
  }

  start();
  const api = peer.use<typeof libraryService>('library');
  return {
    api,
    on: api.on,
    connect,
    onRestart: (listener) => restartListeners.push(listener),
    stop() {
      isStopped = true;
      child?.kill();
    },
  };
}
