import { join } from 'node:path';
import { app, MessageChannelMain, type MessagePortMain, type UtilityProcess, utilityProcess } from 'electron';
import type { libraryService } from '../../preload/contract/library';
import type { storageService } from '../../preload/contract/storage';
import { Peer } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import { reapChildAfterUs } from '../../rpc-bridge/reaper';
import { portTransport } from '../shell/port-transport';

/** A process that ends younger than this has failed to start, and the next waits twice as long as it did. */
const SHORTEST_LIFE_MS = 10_000;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;
/** From a wait of this length on, the user is told, and main's calls fail rather than wait. */
const NOTICEABLE_WAIT_MS = 1000;
/** Well above the time that the largest chat takes to read. */
const PATIENCE_MS = 20_000;

/** A call that has ended this many sound processes may be the cause. */
const MOST_TRIES = 3;

class LibraryEnded extends Error {}

export type LibraryApi = Remote<typeof libraryService>;

export interface LibraryHost {
  api: LibraryApi;
  /** Does the work again with the next process that answers, if the library's end has cut it off. */
  patiently: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** Pins and the like are saved there. */
  storage: Remote<typeof storageService>;
  /** A fresh port for a page. */
  connect: () => MessagePortMain;
  /** Once a new process answers, every page needs a new port. */
  onRestart: (listener: () => void) => void;
  /** It keeps ending, or does not answer. */
  isFailing: () => boolean;
  onFailingChange: (listener: () => void) => void;
  /** Finds out whether it still answers. */
  check: () => void;
  /** Starts it again at once, with the variables that `env` has by then. */
  restart: () => void;
  stop: () => void;
}

/** Starts the library process and keeps it running. Electron must be ready. */
export function startLibrary({ userData, env }: { userData: string; env: NodeJS.ProcessEnv }): LibraryHost {
  const peer = new Peer();
  const storage = peer.use<typeof storageService>('storage');
  const restartListeners: (() => void)[] = [];
  const failingListeners: (() => void)[] = [];
  let child: UtilityProcess | undefined;
  let nextStart: NodeJS.Timeout | undefined;
  let isRestartAsked = false;
  let isFailing = false;
  let isStopped = false;
  let waitMs = 0;
  let comeback = Promise.withResolvers<void>();

  function connect(client: 'main' | 'page'): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain();
    child?.postMessage(client, [port1]);
    return port2;
  }

  function setFailing(failing: boolean): void {
    if (failing === isFailing) return;
    isFailing = failing;
    for (const listener of failingListeners) listener();
  }

  async function answers(): Promise<boolean> {
    const patience = setTimeout(setFailing, PATIENCE_MS, true).unref();
    const answer = await storage.faults().catch(() => null);
    clearTimeout(patience);
    if (answer) setFailing(false);
    return answer !== null;
  }

  async function startAgain(): Promise<void> {
    clearTimeout(nextStart);
    if (isStopped) return;
    start();
    // Until then a page keeps its dead port, and so its calls wait for a process that works.
    if (!(await answers())) return;
    for (const listener of restartListeners) listener();
    comeback.resolve();
    comeback = Promise.withResolvers();
  }

  async function patiently<Result>(work: () => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof LibraryEnded) || tries === MOST_TRIES) throw error;
        await comeback.promise;
      }
    }
  }

  function followEnd(lifeMs: number): void {
    child = undefined;
    if (isStopped) return;
    peer.detach(new LibraryEnded('The chat library stopped and is starting again'));
    if (isRestartAsked) {
      isRestartAsked = false;
      return void startAgain();
    }
    waitMs = lifeMs > SHORTEST_LIFE_MS ? 0 : Math.min(LONGEST_WAIT_MS, waitMs * 2 || FIRST_WAIT_MS);
    nextStart = setTimeout(() => void startAgain(), waitMs);
    if (waitMs < NOTICEABLE_WAIT_MS) return;
    peer.close(new LibraryEnded('The chat library keeps stopping'));
    setFailing(true);
  }

  function start(): void {
    const startedAt = performance.now();
    child = utilityProcess.fork(join(app.getAppPath(), 'out/main/library.js'), [userData], {
      env: { ...env, NODE_NO_WARNINGS: '1', NODE_COMPILE_CACHE: join(userData, 'compile-cache') },
      serviceName: 'Pinyon library',
    });
    reapChildAfterUs(child);
    child.once('exit', () => followEnd(performance.now() - startedAt));
    peer.attach(portTransport(connect('main')));
  }

  start();
  return {
    api: peer.use<typeof libraryService>('library'),
    patiently,
    storage,
    connect: () => connect('page'),
    onRestart: (listener) => restartListeners.push(listener),
    isFailing: () => isFailing,
    onFailingChange: (listener) => failingListeners.push(listener),
    check: () => void answers(),
    restart() {
      setFailing(false);
      if (!child) return void startAgain();
      isRestartAsked = true;
      // One that has not yet spawned cannot be ended.
      if (child.pid) child.kill();
      else child.once('spawn', () => child?.kill());
    },
    stop() {
      isStopped = true;
      child?.kill();
    },
  };
}
