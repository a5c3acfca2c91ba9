import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { indexMore, needsPurge, notePurgeNeeded, purgeMore } from '../search/text-index';
import { type Cache, isCacheFault } from './cache';
import { refreshRow } from './chat-rows';
import { FolderWatcher } from './folder-watcher';
import type { SessionFolders } from './session-folders';

/** Work is done in slices of this length, and calls are answered between them. */
const SLICE_MS = 12;
/** Enough to fill the sidebar of a tall window. */
const FIRST_SCREEN = 40;
/** Going through every file waits until the window has had the processor to itself. */
const LAUNCH_PAUSE_MS = 1200;
const FIRST_LOOK_MS = 400;
const SETTLE_MS = 60;
const ANNOUNCE_MS = 120;

interface Listeners {
  listChanged: () => void;
  indexChanged: () => void;
  fileChanged: (file: string) => void;
}

function sessionFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => name.endsWith('.jsonl'))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function modifiedTime(file: string): number {
  try {
    return statSync(file).mtimeMs;
  } catch {
    return 0;
  }
}

/** Keeps the cache in step with Pi's session folders. */
export class Catalog {
  readonly #cache: Cache;
  readonly #folders: SessionFolders;
  readonly #listeners: Listeners;
  readonly #watcher = new FolderWatcher((path) => this.#notice(path));
  /** Files that the watcher has reported, which come before all others. */
  readonly #noticed = new Set<string>();
  #unlisted = new Set<string>();
  /** Listed files that may have changed unseen, as while the app was closed. */
  #unchecked = new Set<string>();
  #sessionFolders = new Set<string>();
  #workingFolders = new Set<string>();
  /** Working folders that no listed chat names yet, whose own settings may say where their sessions are. */
  readonly #extraFolders: () => string[];
  #needsScan = true;
  #needsIndexing = true;
  #isPaused = true;
  #timer: NodeJS.Timeout | undefined;
  readonly #news = new Set<'listChanged' | 'indexChanged'>();

  constructor(cache: Cache, folders: SessionFolders, extraFolders: () => string[], listeners: Listeners) {
    this.#cache = cache;
    this.#folders = folders;
    this.#extraFolders = extraFolders;
    this.#listeners = listeners;
    const fill = (): void => this.read(() => this.#fillFirstScreen());
    // With a cache, the first list is answered from it before the disk is looked at.
    if (this.read(() => cache.all('SELECT 1 FROM chats LIMIT 1')).length === 0) fill();
    else setTimeout(fill, FIRST_LOOK_MS);
    this.#schedule(LAUNCH_PAUSE_MS);
  }

  /** The share of chats that can be searched, or null once that is all of them. */
  get progress(): number | null {
    if (!this.#hasWork) return null;
    const [counts] = this.read(() =>
      this.#cache.all<{ total: number; waiting: number }>(
        'SELECT (SELECT count(*) FROM chats) AS total, (SELECT count(*) FROM chats WHERE NOT indexed) AS waiting',
      ),
    );
    return counts?.total ? (counts.total - counts.waiting) / (counts.total + this.#unlisted.size) : 0;
  }

  get #hasWork(): boolean {
    return this.#needsScan || this.#needsIndexing || !this.#waiting().next().done;
  }

  *#waiting(): Generator<string> {
    yield* this.#noticed;
    yield* this.#unlisted;
    yield* this.#unchecked;
  }

  /** Runs a query; if the cache proves to be damaged, it is started afresh and asked again. */
  read<Result>(query: () => Result): Result {
    try {
      return query();
    } catch (error) {
      // Rows hold JSON, which damage can reach without SQLite noticing.
      if (!isCacheFault(error) && !(error instanceof SyntaxError)) throw error;
      this.#cache.discard();
      this.#fillFirstScreen();
      this.rescan();
      return query();
    }
  }

  /** Watching can miss a change, so this runs when the window regains focus. */
  rescan(): void {
    this.#needsScan = true;
    this.#schedule(SETTLE_MS);
  }

  /** Every session file on disk now, whether or not it is listed yet. */
  files(): string[] {
    this.#findFolders();
    return [...this.#sessionFolders].flatMap(sessionFilesIn);
  }

  /** Ends the pause at launch, for someone who is waiting. */
  hurry(): void {
    if (!this.#isPaused) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#schedule(0);
  }

  /** Looks at one file at once, when it is known to be new or changed. */
  refresh(file: string): void {
    if (!this.#sessionFolders.has(dirname(file))) this.#findFolders();
    this.read(() => this.#cache.transaction(() => this.#refresh(file)));
    this.#schedule(SETTLE_MS);
  }

  async purge(): Promise<void> {
    while (this.read(() => needsPurge(this.#cache))) {
      this.read(() => purgeMore(this.#cache));
      await setImmediate();
    }
  }

  #notice(path: string): void {
    if (!path.endsWith('.jsonl')) {
      const leadsToSessions = [...this.#sessionFolders].some((folder) => folder.startsWith(path));
      const isSetting = path === join(this.#folders.agentFolder, 'settings.json');
      if (leadsToSessions || isSetting || dirname(path) === this.#folders.root) this.rescan();
      return;
    }
    this.#noticed.add(path);
    this.hurry();
    this.#schedule(SETTLE_MS);
  }

  #fillFirstScreen(): void {
    this.#scan();
    this.#cache.transaction(() => {
      for (const file of this.#waiting().take(FIRST_SCREEN)) this.#refresh(file);
    });
  }

  #findFolders(): void {
    const known = this.read(() => this.#cache.all<{ cwd: string }>('SELECT DISTINCT cwd FROM chats'));
    this.#workingFolders = new Set([...known.map(({ cwd }) => cwd), ...this.#extraFolders()]);
    const folders = this.#folders.all([...this.#workingFolders].filter(Boolean));
    if (!folders.isSubsetOf(this.#sessionFolders)) this.#needsScan = true;
    this.#sessionFolders = folders;
  }

  /** Queues every file, newest first. */
  #scan(): void {
    this.#findFolders();
    this.#needsScan = false;
    this.#watcher.watchOnly([...this.#sessionFolders, this.#folders.agentFolder]);
    const rows = this.#cache.all<{ file: string }>('SELECT file FROM chats ORDER BY modified DESC');
    const listed = new Set(rows.map(({ file }) => file));
    const unlisted = [...this.#sessionFolders]
      .flatMap(sessionFilesIn)
      .filter((file) => !listed.has(file))
      .map((file) => ({ file, time: modifiedTime(file) }))
      .sort((a, b) => b.time - a.time);
    this.#unlisted = new Set(unlisted.map(({ file }) => file));
    this.#unchecked = listed;
  }

  #refresh(file: string): void {
    for (const queue of [this.#noticed, this.#unlisted, this.#unchecked]) queue.delete(file);
    if (!refreshRow(this.#cache, file, this.#sessionFolders.has(dirname(file)))) return;
    this.#needsIndexing = true;
    this.#listeners.fileChanged(file);
    this.#announce('listChanged');
    const [row] = this.#cache.all<{ cwd: string }>('SELECT cwd FROM chats WHERE file = ?', file);
    if (!row) notePurgeNeeded(this.#cache);
    if (!row?.cwd || this.#workingFolders.has(row.cwd)) return;
    this.#workingFolders.add(row.cwd);
    if (!this.#folders.ownedBy(row.cwd).every((folder) => this.#sessionFolders.has(folder))) this.rescan();
  }

  #schedule(delay: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#isPaused = false;
      this.read(() => this.#work());
    }, delay);
  }

  #work(): void {
    const deadline = performance.now() + SLICE_MS;
    if (this.#needsScan) this.#scan();
    this.#cache.transaction(() => {
      for (const file of this.#waiting()) {
        this.#refresh(file);
        if (performance.now() > deadline) return;
      }
      while (this.#needsIndexing && performance.now() < deadline)
        this.#needsIndexing = indexMore(this.#cache);
    });
    this.#announce('indexChanged');
    if (!this.#hasWork && needsPurge(this.#cache)) purgeMore(this.#cache);
    if (this.#hasWork || needsPurge(this.#cache)) this.#schedule(0);
  }

  #announce(news: 'listChanged' | 'indexChanged'): void {
    if (this.#news.has(news)) return;
    this.#news.add(news);
    setTimeout(() => {
      this.#news.delete(news);
      this.#listeners[news]();
    }, ANNOUNCE_MS);
  }
}
