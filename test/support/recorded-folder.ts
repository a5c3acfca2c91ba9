import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { openStore } from '../../main/snapshots/store/open-store';
import type { Choice, Wish } from '../../preload/contract/changes';
import { folderPicture } from './folder-picture';

/** A scratch folder with the real store of records beside it, and no app. */
export class RecordedFolder {
  readonly home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'pinyon-records-')));
  readonly storeFolder = path.join(this.home, 'store');
  readonly chat = path.join(this.home, 'chat.jsonl');
  folder = path.join(this.home, 'work');
  store!: Awaited<ReturnType<typeof openStore>>;

  /** Called again, it is a new start after a crash. */
  async open(): Promise<this> {
    fs.mkdirSync(this.folder, { recursive: true });
    this.store?.close();
    this.store = await openStore(this.storeFolder, { home: this.home, ignored: new Set([this.storeFolder]) });
    return this;
  }

  at(name: string): string {
    return path.resolve(this.folder, name);
  }

  write(name: string, content: string | Uint8Array): void {
    fs.mkdirSync(path.dirname(this.at(name)), { recursive: true });
    fs.writeFileSync(this.at(name), content);
  }

  read(name: string): string {
    return fs.readFileSync(this.at(name), 'utf8');
  }

  remove(name: string): void {
    fs.rmSync(this.at(name), { recursive: true, force: true });
  }

  picture(): Record<string, string> {
    return folderPicture(this.folder);
  }

  head<const Kind>(kind: Kind, anchor = `${randomUUID()}:1`) {
    return { anchor, chat: this.chat, folder: this.folder, kind };
  }

  /** Runs `work` as a tool, and answers with its anchor. */
  async tool(
    work: () => unknown,
    { named = [] as string[], wide = true, chatId = 'a' } = {},
  ): Promise<string> {
    const ids = { chatId, callId: randomUUID() };
    const head = this.head('tools');
    const reach = { named: named.map((name) => this.at(name)), handed: [], wide };
    await this.store.begin({ ...ids, head, reach, ignored: [] });
    await work();
    await this.store.end(ids);
    return head.anchor;
  }

  async list(...forward: string[]) {
    return this.store.list({ folder: this.folder, route: { back: [], forward } });
  }

  async plan(wish: Wish) {
    return this.store.plan({ folder: this.folder, wish });
  }

  async restore(wish: Wish, byName: Record<string, Choice> = {}) {
    const plan = await this.plan(wish);
    const choices = Object.fromEntries(
      Object.entries(byName).map(([name, choice]) => [this.at(name), choice]),
    );
    const outcome = await this.store.restore({
      head: this.head('move'),
      wish,
      consent: { token: plan.token, choices },
    });
    if (outcome.status !== 'restored') throw new Error('The plan did not hold');
    return { ...outcome.restored, plan };
  }

  [Symbol.dispose](): void {
    this.store.close();
    fs.rmSync(this.home, { recursive: true, force: true });
  }
}

export const undoing = (...back: string[]) => ({ route: { back, forward: [] } });
