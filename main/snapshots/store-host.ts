import fs from 'node:fs';
import { join } from 'node:path';
import { app, MessageChannelMain, utilityProcess } from 'electron';
import { Peer } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import { reapChildAfterUs } from '../../rpc-bridge/reaper';
import { builtPath, dataPath } from '../shell/paths';
import { portTransport } from '../shell/port-transport';
import { UNFINISHED, type storeService } from './store-service';

const IDLE_MS = 45_000;

export type StoreApi = Remote<typeof storeService>;

/** The process that walks, hashes and restores. It runs only while there is work, and a little longer. */
export class StoreHost {
  readonly #folder = dataPath('snapshots');
  readonly #jobs = new Set<Promise<unknown>>();
  #running: { api: StoreApi; stop: () => Promise<void> } | undefined;
  /** No two processes may have the store open. */
  #lastGone: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  get exists(): boolean {
    return fs.existsSync(this.#folder);
  }

  get hasUnfinishedWork(): boolean {
    const notes = join(this.#folder, UNFINISHED);
    return fs.existsSync(notes) && fs.readdirSync(notes).length > 0;
  }

  run<Result>(job: (api: StoreApi) => Promise<Result>): Promise<Result> {
    clearTimeout(this.#timer);
    const result = this.#lastGone.then(() => job((this.#running ??= this.#start()).api));
    this.#jobs.add(result);
    return result.finally(() => {
      this.#jobs.delete(result);
      if (this.#jobs.size === 0) this.#timer = setTimeout(() => void this.#stop(), IDLE_MS).unref();
    });
  }

  async finish(): Promise<void> {
    while (this.#jobs.size > 0) await Promise.allSettled(this.#jobs);
    await this.#stop();
  }

  async deleteAll(): Promise<'deleted' | 'busy'> {
    if (this.#jobs.size > 0) return 'busy';
    const deleting = this.#stop().then(() => fs.promises.rm(this.#folder, { recursive: true, force: true }));
    this.#lastGone = deleting.catch(() => {});
    await deleting;
    return 'deleted';
  }

  async #stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    if (running) this.#lastGone = running.stop();
    await this.#lastGone;
  }

  #start(): { api: StoreApi; stop: () => Promise<void> } {
    const args = [this.#folder, dataPath(), app.getPath('home')];
    const child = utilityProcess.fork(builtPath('main', 'snapshots.js'), args, {
      env: { ...process.env, NODE_NO_WARNINGS: '1' },
      serviceName: 'Pinyon undo history',
    });
    reapChildAfterUs(child);
    const { port1, port2 } = new MessageChannelMain();
    child.postMessage(null, [port1]);
    const peer = new Peer();
    peer.attach(portTransport(port2));
    const api = peer.use<typeof storeService>('store');
    const gone = Promise.withResolvers<void>();
    child.once('exit', () => {
      if (this.#running?.api === api) this.#running = undefined;
      peer.close(new Error('The undo history could not be opened, or stopped unexpectedly'));
      gone.resolve();
    });
    return {
      api,
      stop() {
        child.kill();
        return gone.promise;
      },
    };
  }
}
