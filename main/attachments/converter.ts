import { BrowserWindow } from 'electron';
import { refused, type Refused } from '../../preload/contract/attachment-limits';
import type { converterService, Source } from '../../preload/contract/converter';
import type { workshopService } from '../../preload/contract/workshop';
import { Peer } from '../../rpc-bridge/protocol/peer';
import type { Remote } from '../../rpc-bridge/protocol/service';
import { Turns } from '../common/turns';
import { sessionApart } from '../shell/app-protocol';
import { log } from '../shell/log';
import { loadPage, pagePreferences } from '../shell/pages';
import { sourceOnDisk } from './sources';

const IDLE_MS = 60_000;
const DEADLINE_MS = 120_000;

type Api = Remote<typeof converterService>;
export type Workshop = Remote<typeof workshopService>;

interface Page {
  api: Api;
  workshop: Workshop;
  close: () => void;
}

/**
 * The hidden, sandboxed page where every picture and document is decoded. It takes one job at a time,
 * so one file is in memory, a core stays free for typing, and a crash is the fault of a known file.
 */
export class Converter {
  #page: Page | undefined;
  readonly #turns = new Turns();
  #timer: NodeJS.Timeout | undefined;

  warmUp(): void {
    void this.run(() => Promise.resolve());
  }

  run<Result>(job: (api: Api, workshop: Workshop) => Promise<Result>): Promise<Result | Refused> {
    return this.#turns.take(async () => {
      this.#closeIn(DEADLINE_MS);
      try {
        this.#page ??= this.#open();
        return await job(this.#page.api, this.#page.workshop);
      } catch (error) {
        log.error(error);
        // The page answers every failure of its own with a refusal, so it has died or been closed.
        this.close();
        return refused('tooDemanding');
      } finally {
        this.#closeIn(IDLE_MS);
      }
    });
  }

  /** The file is read once its turn has come. */
  onFile<Result>(
    file: string,
    job: (api: Api, source: Source, workshop: Workshop) => Promise<Result>,
  ): Promise<Result | Refused> {
    return this.run(async (api, workshop) => {
      const source = await sourceOnDisk(file);
      return 'refusal' in source ? source : job(api, source, workshop);
    });
  }

  close(): void {
    const page = this.#page;
    this.#page = undefined;
    page?.close();
  }

  #closeIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.close(), delay).unref();
  }

  #open(): Page {
    const peer = new Peer();
    const window = new BrowserWindow({
      show: false,
      width: 100,
      height: 100,
      paintWhenInitiallyHidden: false,
      webPreferences: {
        ...pagePreferences(),
        // What it parses lives long, and it is closed afterwards, so V8's usual sizes suit it.
        additionalArguments: [],
        backgroundThrottling: false,
        spellcheck: false,
        session: sessionApart('converter'),
      },
    });
    window.excludedFromShownWindowsMenu = true;
    window.webContents.on('render-process-gone', () => this.close());
    loadPage(window, 'converter/index.html', peer);
    return {
      api: peer.use<typeof converterService>('converter'),
      workshop: peer.use<typeof workshopService>('workshop'),
      close() {
        peer.close(new Error('The converter has closed'));
        if (!window.isDestroyed()) window.destroy();
      },
    };
  }
}
