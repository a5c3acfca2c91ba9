import { randomUUID } from 'node:crypto';
import { isWorking, type ChatState, type Delivery, type OutboxItem } from '../../preload/contract/chat-state';
import type { Draft } from '../../preload/contract/draft';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import type { UserMessage } from '../../rpc-bridge/protocol/messages';
import { messageOf } from '../../rpc-bridge/protocol/peer';
import type { Withdrawal } from '../../rpc-bridge/protocol/queue-service';
import { arrivedAmong, type Question } from './arrivals';

/** Resolves once Pi has accepted the message. */
export type HandOver = () => Promise<'started' | 'queued' | 'handled'>;

export interface OutboxOwner {
  state: () => ChatState;
  save: (outbox: OutboxItem[]) => void;
  /** Readies the message and an agent for it, unless `wanted` turns false on the way. */
  prepare: (item: OutboxItem, wanted: () => boolean) => Promise<HandOver | null>;
  /** False if Pi has taken the message up already. */
  withdraw: (withdrawal: Withdrawal) => Promise<boolean>;
}

/** Keeps each message until Pi has written it, and never hands one over twice. */
export class Outbox {
  #owner: OutboxOwner;
  /** The items that Pi has been given. Of those that it queued, their text after it expanded templates. */
  #inPi = new Map<string, string | undefined>();
  #inFlight: { id: string; done: Promise<void> } | null = null;
  #queueLength = { steer: 0, followUp: 0 };
  #holds = 0;

  constructor(owner: OutboxOwner) {
    this.#owner = owner;
  }

  get #items(): OutboxItem[] {
    return this.#owner.state().outbox;
  }

  get #isStopping(): boolean {
    return this.#owner.state().activity.kind === 'stopping';
  }

  /** Whether a message would be left in doubt if the agent ended now. */
  get dependsOnAgent(): boolean {
    return this.#inPi.size > 0;
  }

  /** The messages that Pi has not taken up yet. */
  get waiting(): OutboxItem[] {
    return this.#items.filter(({ status }) => status === 'sending' || status === 'queued');
  }

  /** The messages that the file may hold, should their agent have ended. */
  get inDoubt(): OutboxItem[] {
    return this.#items.filter(({ status }) => status !== 'unsent');
  }

  add(message: Draft, delivery: Delivery): void {
    const status = isWorking(this.#owner.state()) ? 'queued' : 'sending';
    this.#owner.save([...this.#items, { id: randomUUID(), message, delivery, sentAt: Date.now(), status }]);
    this.pump();
  }

  /** Hands Pi the next message, one at a time so that their order holds. */
  pump(): void {
    const { kind } = this.#owner.state().activity;
    if (this.#inFlight || this.#holds > 0 || kind === 'compacting' || kind === 'stopping') return;
    const item = this.waiting.find(({ id }) => !this.#inPi.has(id));
    if (!item) return;
    const done = Promise.withResolvers<void>();
    this.#inFlight = { id: item.id, done: done.promise };
    void this.#dispatch(item).finally(() => {
      this.#inFlight = null;
      done.resolve();
      this.pump();
    });
  }

  /** Resolves once no message is on its way to Pi. */
  async settled(): Promise<void> {
    await this.#inFlight?.done;
  }

  /** Null if it is too late. */
  async takeBack(id: string): Promise<Draft | null> {
    if (this.#inPi.has(id)) await this.#holding(() => this.#withdraw(id));
    const item = this.#find(id);
    if (!item || this.#inPi.has(id)) return null;
    this.#remove([id]);
    return item.message;
  }

  /** Gives up on every message that Pi has not taken up. Call it once Pi's queue is empty. */
  abandon(): void {
    for (const { id } of this.waiting) this.#update(id, { status: 'unsent' });
  }

  /** After the agent has ended, the file alone tells which messages arrived. */
  reconcile(onDisk: Question[], items = this.inDoubt): void {
    this.#remove(arrivedAmong(onDisk, items));
    for (const { id } of items) this.#update(id, { status: 'unsent' });
    if (!this.dependsOnAgent) this.#queueLength = { steer: 0, followUp: 0 };
  }

  /** Lets the chat go on while the file cannot be read. Answers with the messages to reconcile once it can. */
  setAside(): OutboxItem[] {
    const items = this.inDoubt;
    for (const { id } of items) this.#update(id, { status: 'unsure' });
    this.#queueLength = { steer: 0, followUp: 0 };
    return items;
  }

  follow(event: PiEvent): void {
    if (event.type === 'queue_update') {
      this.#noteQueue('steer', event.steering);
      this.#noteQueue('followUp', event.followUp);
    } else if (event.type === 'message_start' && event.message.role === 'user') {
      this.#noteDelivery(event.message);
    } else if (event.type === 'message_start' || event.type === 'agent_settled') {
      // Pi has moved on, so it has written what it took up before: an agent that cannot write ends at once.
      this.#remove(this.#items.filter(({ status }) => status === 'delivered').map(({ id }) => id));
    }
    if (event.type === 'agent_settled') void this.#recallLeftovers();
  }

  async #dispatch(item: OutboxItem): Promise<void> {
    const { id } = item;
    // Whatever is stopping the chat also decides what becomes of its messages.
    const wanted = (): boolean => this.#isWaiting(id) && !this.#isStopping;
    try {
      const handOver = await this.#owner.prepare(item, wanted);
      if (!handOver || !wanted()) return;
      this.#inPi.set(id, undefined);
      const outcome = await handOver();
      if (outcome === 'handled') this.#remove([id]);
      else if (this.#isWaiting(id))
        this.#update(id, { status: outcome === 'started' ? 'sending' : 'queued' });
    } catch (error) {
      if (!wanted()) return;
      this.#inPi.delete(id);
      // Pi refuses prompts while it compacts, which it may have begun just now.
      if (this.#owner.state().activity.kind === 'compacting') this.#update(id, { status: 'queued' });
      else this.#update(id, { status: 'unsent', error: messageOf(error) });
    }
  }

  #noteQueue(delivery: Delivery, texts: readonly string[]): void {
    const item = this.#held().find(({ id }) => id === this.#inFlight?.id);
    const added = texts.length > this.#queueLength[delivery] ? texts.at(-1) : undefined;
    if (item?.delivery === delivery && added !== undefined) this.#inPi.set(item.id, added);
    this.#queueLength[delivery] = texts.length;
  }

  #noteDelivery({ content, timestamp }: UserMessage): void {
    const text =
      typeof content === 'string' ? content : (content.find((part) => part.type === 'text')?.text ?? '');
    // Pi takes steering first, and may add notes on pictures to the end of a text.
    const held = this.#held().sort((a, b) => Number(a.delivery !== 'steer') - Number(b.delivery !== 'steer'));
    const item =
      held.find(({ id, status }) => status === 'sending' && this.#inPi.get(id) === undefined) ??
      held.find(({ id }) => text === this.#inPi.get(id)) ??
      held.find(({ id }) => text.startsWith(`${this.#inPi.get(id)}\n`)) ??
      // The run ended while this one was on its way, so it opened the next.
      held.find(({ id }) => this.#inPi.get(id) === undefined);
    if (item) this.#update(item.id, { status: 'delivered', deliveredAt: timestamp });
    // After a crash, one that still waits must not be taken for this one, whatever its words.
    for (const { id, sentAt } of this.waiting)
      if (sentAt <= timestamp) this.#update(id, { sentAt: timestamp + 1 });
  }

  /** A run that is cut short leaves Pi's queue full, and those messages would slip out behind the next one. */
  async #recallLeftovers(): Promise<void> {
    const left = this.#held().filter(
      ({ id }) => id !== this.#inFlight?.id || this.#inPi.get(id) !== undefined,
    );
    if (left.length === 0 || this.#isStopping) return;
    await this.#holding(async () => {
      for (const { id } of left) {
        await this.#withdraw(id);
        const mayYetArrive = this.#inPi.has(id) && (this.#owner.state().running || this.#isStopping);
        if (this.#isWaiting(id) && !mayYetArrive) this.#update(id, { status: 'unsent' });
      }
    });
  }

  async #withdraw(id: string): Promise<void> {
    const [held, item, text] = [this.#held(), this.#find(id), this.#inPi.get(id)];
    if (!item || !held.includes(item) || text === undefined) return;
    const { delivery } = item;
    const twinsBehind = held
      .slice(held.indexOf(item) + 1)
      .filter((other) => other.delivery === delivery && this.#inPi.get(other.id) === text).length;
    if (await this.#owner.withdraw({ delivery, text, twinsBehind })) this.#inPi.delete(id);
  }

  /** Runs `work` while nothing goes to Pi. The caller continues before anything does. */
  async #holding(work: () => Promise<void>): Promise<void> {
    this.#holds++;
    try {
      await this.settled();
      await work();
    } finally {
      setImmediate(() => {
        this.#holds--;
        this.pump();
      });
    }
  }

  #held(): OutboxItem[] {
    return this.waiting.filter(({ id }) => this.#inPi.has(id));
  }

  #find(id: string): OutboxItem | undefined {
    return this.#items.find((item) => item.id === id);
  }

  #isWaiting(id: string): boolean {
    return this.waiting.some((item) => item.id === id);
  }

  #update(id: string, fields: Partial<OutboxItem>): void {
    if (fields.status === 'unsent' || fields.status === 'unsure') this.#inPi.delete(id);
    this.#owner.save(this.#items.map((item) => (item.id === id ? { ...item, ...fields } : item)));
  }

  #remove(ids: string[]): void {
    if (ids.length === 0) return;
    for (const id of ids) this.#inPi.delete(id);
    this.#owner.save(this.#items.filter((item) => !ids.includes(item.id)));
  }
}
