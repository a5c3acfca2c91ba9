import { basename } from 'node:path';
import { z } from 'zod';
import type { ChatState } from '../../preload/contract/chat-state';
import { dayOf } from '../../preload/contract/day';
import { Limits, type Pause } from '../../preload/contract/spending';
import { StoredFile } from '../storage/stored-file';

/** `agreed` is what had been spent when the user last allowed more. */
const Tally = z.object({ spent: z.number(), agreed: z.number() });
type Tally = z.infer<typeof Tally>;
const Stored = z.object({ limits: Limits, date: z.string(), day: Tally, chats: z.record(z.string(), Tally) });

const NOTHING: Tally = { spent: 0, agreed: 0 };
const USUAL_LIMITS: Limits = { chat: { on: true, dollars: 20 }, day: { on: true, dollars: 50 } };

type Spender = Pick<ChatState, 'id' | 'file' | 'temporary'>;

const nameOf = ({ id, file }: Spender): string => basename(file ?? id);

/** What Pinyon's agents have spent. It is kept apart from the session files, so a deleted chat still counts. */
export class Ledger {
  readonly #file: StoredFile<z.infer<typeof Stored>>;
  readonly #temporary = new Map<string, Tally>();

  constructor(path: string) {
    const initial = { limits: USUAL_LIMITS, date: '', day: NOTHING, chats: {} };
    this.#file = new StoredFile({ path, version: 1, schema: Stored, initial });
  }

  get limits(): Limits {
    return this.#file.data.limits;
  }

  set limits(limits: Limits) {
    this.#file.set({ ...this.#file.data, limits });
  }

  get today(): Tally {
    const { date, day } = this.#file.data;
    return date === dayOf(Date.now()) ? day : NOTHING;
  }

  spend(chat: Spender, dollars: number): void {
    for (const scope of ['chat', 'day'] as const) {
      const tally = this.#tally(chat, scope);
      this.#keep(chat, scope, { ...tally, spent: tally.spent + dollars });
    }
  }

  reached(chat: Spender): Pause | null {
    for (const scope of ['day', 'chat'] as const) {
      const { spent, agreed } = this.#tally(chat, scope);
      const { on, dollars } = this.limits[scope];
      if (on && spent - agreed >= dollars) return { scope, spent, limit: dollars };
    }
    return null;
  }

  allowMore(chat: Spender): void {
    const pause = this.reached(chat);
    if (pause) this.#keep(chat, pause.scope, { spent: pause.spent, agreed: pause.spent });
  }

  #tally(chat: Spender, scope: keyof Limits): Tally {
    if (scope === 'day') return this.today;
    return (chat.temporary ? this.#temporary.get(chat.id) : this.#file.data.chats[nameOf(chat)]) ?? NOTHING;
  }

  #keep(chat: Spender, scope: keyof Limits, tally: Tally): void {
    const { data } = this.#file;
    if (scope === 'day') this.#file.set({ ...data, date: dayOf(Date.now()), day: tally });
    else if (chat.temporary) this.#temporary.set(chat.id, tally);
    else this.#file.set({ ...data, chats: { ...data.chats, [nameOf(chat)]: tally } });
  }
}
