import { join } from 'node:path';
import { app, MessageChannelMain, type MessagePortMain, type UtilityProcess, utilityProcess } from 'electron';
import type { libraryService } from '../../preload/contract/library';
import type { storageService } from '../../preload/contract/storage';
import { Peer } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import { portTransport } from '../shell/port-transport';

/** A process that ends younger than this has failed to start, and the next waits twice as long as it did. */
const SHORTEST_LIFE_MS = 2000;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;

export type LibraryApi = Remote<typeof libraryService>;

export interface LibraryHost {
  api: LibraryApi;

  /** Pins and the like are saved there. */
  storage: Remote<typeof storageService>;
  /** A fresh port for a page. */
  connect: () => MessagePortMain;
  /** After a restart, every page needs a new port. */
  onRestart: (listener: () => void) => void;
  /** Starts it again, with the variables that `env` has by then. */
  restart: () => void;
  stop: () => void;
}

/** Starts the library process and keeps it running. Electron must be ready. */
export function startLibrary({ userData, env }: { userData: string; env: NodeJS.ProcessEnv }): LibraryHost {
  const peer = new Peer();
  const restartListeners: (() => void)[] = [];
  let child: UtilityProcess | undefined;
  let isStopped = false;
  let waitMs = 0;

  function connect(client: 'main' | 'page'): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain();
    child?.postMessage(client, [port1]);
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
      env: { ...env, NODE_NO_WARNINGS: '1', NODE_COMPILE_CACHE: join(userData, 'compile-cache') },
      serviceName: 'Pinyon library',
    });
    child.once('exit', () => {
      child = undefined;
      if (isStopped) return;
      peer.detach(new Error('The chat library stopped and is starting again'));
      const hasLived = performance.now() - startedAt > SHORTEST_LIFE_MS;
      waitMs = hasLived ? 0 : Math.min(LONGEST_WAIT_MS, waitMs * 2 || FIRST_WAIT_MS);
      setTimeout(restart, waitMs);
    });
    peer.attach(portTransport(connect('main')));
  }

  start();
  const api = peer.use<typeof libraryService>('library');
  return {
    api,

    storage: peer.use('storage'),
    connect: () => connect('page'),
    onRestart: (listener) => restartListeners.push(listener),
    restart() {
      // One that has not yet spawned cannot be ended.
      if (child?.pid) child.kill();
      else child?.once('spawn', () => child?.kill());
    },
    stop() {
      isStopped = true;
      child?.kill();
    },
  };
}
