import { randomUUID } from 'node:crypto';
import { isWorking, type ChatState, type Delivery, type OutboxItem } from '../../preload/contract/chat-state';
import type { Draft } from '../../preload/contract/draft';
import { readMessage } from '../../preload/contract/message-blocks';
import type { PiEvent } from '../../rpc-bridge/protocol/events';
import type { UserMessage } from '../../rpc-bridge/protocol/messages';
import { messageOf } from '../../rpc-bridge/protocol/peer';

export interface OutboxOwner {
  state: () => ChatState;
  save: (outbox: OutboxItem[]) => void;
  /** Resolves once Pi has accepted the message. `wanted` turns false if it is taken back before it goes. */
  prompt: (
    item: OutboxItem,
    wanted: () => boolean,
  ) => Promise<'started' | 'queued' | 'handled' | 'withdrawn'>;
  clearQueue: () => Promise<unknown>;
}

/**
 * Keeps each message until Pi has written it. Pi's own queue holds bare text and can only be emptied,
 * so every change to the queue is made here and then played to Pi again.
 */
export class Outbox {
  #owner: OutboxOwner;
  /** The items that Pi holds, with their text as Pi has it after expanding templates. */
  #inPi = new Map<string, string>();
  #inFlight: { id: string; done: Promise<void> } | null = null;
  #queueLength = { steer: 0, followUp: 0 };
  #holds = 0;

  constructor(owner: OutboxOwner) {
    this.#owner = owner;
  }

  get #items(): OutboxItem[] {
    return this.#owner.state().outbox;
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
    const item = this.#items.find((candidate) => isWaiting(candidate) && !this.#inPi.has(candidate.id));
    if (!item) return;
    this.#inPi.set(item.id, item.message.text);
    const done = this.#dispatch(item).finally(() => {
      this.#inFlight = null;
      this.pump();
    });
    this.#inFlight = { id: item.id, done };
  }

  /** Resolves once no message is on its way to Pi. */
  async settled(): Promise<void> {
    await this.#inFlight?.done;
  }

  async takeBack(id: string): Promise<Draft | null> {
    const take = (): Draft | null => {
      const item = this.#find(id);
      if (!item || item.status === 'delivered' || item.status === 'sending') return null;
      this.#remove([id]);
      return item.message;
    };
    return this.#inPi.has(id) ? this.#withEmptyQueue(take) : take();
  }

  /** Gives up on every message that Pi has not taken up. Call it once Pi's queue is empty or gone. */
  abandon(error?: string): OutboxItem[] {
    const waiting = this.#items.filter(isWaiting);
    this.#inPi.clear();
    for (const { id } of waiting) this.#update(id, { status: 'unsent', error });
    return waiting;
  }

  /** After the agent has ended, the file alone tells which messages arrived. */
  reconcile(onDisk: { time: number; text: string }[]): void {
    const unclaimed = new Set(onDisk);
    for (const item of this.#items.filter(({ status }) => status !== 'unsent')) {
      const text = this.#inPi.get(item.id) ?? item.message.text;
      const found = [...unclaimed].find((question) =>
        item.deliveredAt
          ? question.time === item.deliveredAt
          : question.time >= item.sentAt &&
            question.text.startsWith(text) &&
            carriesAttachmentsOf(item.message, question.text),
      );
      if (found && unclaimed.delete(found)) this.#remove([item.id]);
      else this.#update(item.id, { status: 'unsent' });
    }
    this.#inPi.clear();
    this.#queueLength = { steer: 0, followUp: 0 };
  }

  follow(event: PiEvent): void {
    if (event.type === 'queue_update') {
      this.#noteQueue('steer', event.steering);
      this.#noteQueue('followUp', event.followUp);
    } else if (event.type === 'message_start' && event.message.role === 'user') {
      this.#noteDelivery(event.message);
    } else if (event.type === 'message_start' || event.type === 'agent_settled') {
      // Pi has moved on, so it has written what it took up before.
      this.#remove(this.#items.filter(({ status }) => status === 'delivered').map(({ id }) => id));
    }
    if (event.type === 'agent_settled') this.#noteLeftovers();
  }

  async #dispatch(item: OutboxItem): Promise<void> {
    const { id } = item;
    try {
      const outcome = await this.#owner.prompt(item, () => this.#inPi.has(id));
      if (outcome === 'handled') this.#remove([id]);
      else if (outcome !== 'withdrawn' && this.#isStillWaiting(id)) {
        this.#update(id, { status: outcome === 'started' ? 'sending' : 'queued' });
      }
    } catch (error) {
      if (!this.#inPi.delete(id) || !this.#isStillWaiting(id)) return;
      // Pi refuses prompts while it compacts, which it may have begun just now.
      if (this.#owner.state().activity.kind === 'compacting') this.#update(id, { status: 'queued' });
      else this.#update(id, { status: 'unsent', error: messageOf(error) });
    }
  }

  #noteQueue(delivery: Delivery, texts: readonly string[]): void {
    const item = this.#inFlight && this.#find(this.#inFlight.id);
    const added = texts.length > this.#queueLength[delivery] ? texts.at(-1) : undefined;
    if (item?.delivery === delivery && added !== undefined) this.#inPi.set(item.id, added);
    this.#queueLength[delivery] = texts.length;
  }

  #noteDelivery({ content, timestamp }: UserMessage): void {
    const text =
      typeof content === 'string' ? content : (content.find((part) => part.type === 'text')?.text ?? '');
    const held = this.#items.filter((item) => isWaiting(item) && this.#inPi.has(item.id));
    // Pi takes steering first, and may add notes on pictures to the end of a text.
    const inOrder = held.toSorted((a, b) => Number(a.delivery !== 'steer') - Number(b.delivery !== 'steer'));
    const item =
      held.find(({ status }) => status === 'sending') ??
      inOrder.find(({ id }) => text === this.#inPi.get(id)) ??
      inOrder.find(({ id }) => text.startsWith(this.#inPi.get(id) ?? ''));
    if (item) this.#update(item.id, { status: 'delivered', deliveredAt: timestamp });
  }

  /** A run that fails leaves Pi's queue full, and those messages would slip out behind the next one. */
  #noteLeftovers(): void {
    if (this.#owner.state().activity.kind === 'stopping') return;
    const left = this.#items.filter(
      (item) => isWaiting(item) && this.#inPi.has(item.id) && item.id !== this.#inFlight?.id,
    );
    if (left.length === 0) return;
    void this.#withEmptyQueue(() => {
      for (const { id } of left) if (this.#isStillWaiting(id)) this.#update(id, { status: 'unsent' });
    });
  }

  async #withEmptyQueue<Result>(change: () => Result): Promise<Result> {
    this.#holds++;
    try {
      await this.settled();
      await this.#owner.clearQueue();
      for (const { id, status } of this.#items) if (status === 'queued') this.#inPi.delete(id);
      return change();
    } finally {
      this.#holds--;
      this.pump();
    }
  }

  #find(id: string): OutboxItem | undefined {
    return this.#items.find((item) => item.id === id);
  }

  #isStillWaiting(id: string): boolean {
    const item = this.#find(id);
    return item !== undefined && isWaiting(item);
  }

  #update(id: string, fields: Partial<OutboxItem>): void {
    if (fields.status === 'unsent') this.#inPi.delete(id);
    this.#owner.save(this.#items.map((item) => (item.id === id ? { ...item, ...fields } : item)));
  }

  #remove(ids: string[]): void {
    if (ids.length === 0) return;
    for (const id of ids) this.#inPi.delete(id);
    this.#owner.save(this.#items.filter((item) => !ids.includes(item.id)));
  }
}

/** A picture sent without words would otherwise match any message at all. */
function carriesAttachmentsOf({ attachments = [] }: Draft, text: string): boolean {
  const { blocks } = readMessage(text);
  return attachments.every(({ name, location }) =>
    blocks.some((block) => block.name === name && block.location === location),
  );
}

function isWaiting({ status }: OutboxItem): boolean {
  return status === 'sending' || status === 'queued';
}
