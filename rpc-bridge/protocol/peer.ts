import { createBirpc, type BirpcReturn } from 'birpc';
import type { Emit, Handlers, Remote, Service } from './service';

export interface Transport {
  post(message: unknown): void;
  listen(receive: (message: unknown) => void): void;
}

/** A failure crosses as a value, since Node's IPC would turn an Error into `{}`. */
type Answer = { ok: true; value: unknown } | { ok: false; message: string };

interface Wire {
  call(name: string, input: unknown): Promise<Answer>;
  event(name: string, payload: unknown): void;
}

type Link = BirpcReturn<Wire, Wire, false>;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * One end of a line between two processes. It outlives its transport, so a reloaded page or a restarted
 * process is attached again and nobody has to subscribe twice. While it is detached, calls wait and
 * events are dropped.
 */
export class Peer {
  #handlers = new Map<string, (input: unknown) => unknown>();
  #listeners = new Map<string, Set<(payload: unknown) => void>>();
  #link: Link | null = null;
  #attached = Promise.withResolvers<void>();
  #lostBy: Error | undefined;
  #closedBy: Error | null = null;
  #unanswered = 0;
  readonly #tries: number;

  /** With several `tries`, a call that loses its transport is made again on the next. It must bear repeating. */
  constructor({ tries = 1 } = {}) {
    this.#tries = tries;
  }

  /** Whether a call has yet to be answered. */
  get isWaiting(): boolean {
    return this.#unanswered > 0;
  }

  attach(transport: Transport): void {
    this.detach(new Error('The connection was replaced'));
    const wire: Wire = {
      call: (name, input) => this.#answer(name, input),
      event: (name, payload) => this.#tell(name, payload),
    };
    const link: Link = createBirpc<Wire, Wire, false>(wire, {
      // birpc sends a call a tick after it is made, and would leave it hanging if it had closed by then.
      post: (message) => (link.$closed ? link.$close(this.#lostBy) : transport.post(message)),
      on: (receive) => transport.listen(receive),
      // A call may wait on a person.
      timeout: -1,
      proxify: false,
      // Unless told to go on, birpc never answers a call whose answer could not be sent. Only then does it name the function.
      onGeneralError: (_error, functionName) => functionName !== undefined,
    });
    this.#link = link;
    this.#closedBy = null;
    this.#attached.resolve();
  }

  /** Fails the calls in flight; later ones wait for the next `attach`. */
  detach(reason: Error): void {
    if (!this.#link) return;
    this.#lostBy = reason;
    this.#link.$close(reason);
    this.#link = null;
    this.#attached = Promise.withResolvers();
  }

  /** Fails the calls in flight and all later ones, unless it is attached again. */
  close(reason: Error): void {
    this.#closedBy = reason;
    this.detach(reason);
    this.#attached.resolve();
  }

  serve<S extends Service>(service: S, handlers: Handlers<S>): Emit<S> {
    for (const [name, { input }] of Object.entries(service.calls)) {
      const run = handlers[name] as (input: unknown) => unknown;
      this.#handlers.set(`${service.name}.${name}`, (raw) => run(input.parse(raw)));
    }
    return (name, payload) => {
      // An event for a process that has just gone is of no use to anyone.
      this.#link?.$callEvent('event', `${service.name}.${name}`, payload).catch(() => {});
    };
  }

  /** Takes the name alone, so that a caller can import the service as a type and leave zod unloaded. */
  use<S extends Service>(service: S['name']): Remote<S> {
    const on = (name: string, listener: (payload: unknown) => void): (() => void) => {
      const key = `${service}.${name}`;
      const listeners = this.#listeners.get(key) ?? new Set();
      this.#listeners.set(key, listeners.add(listener));
      return () => listeners.delete(listener);
    };
    return new Proxy({} as Remote<S>, {
      get: (_, name) => {
        if (name === 'then' || typeof name === 'symbol') return undefined;
        return name === 'on' ? on : (input: unknown) => this.#ask(`${service}.${name}`, input);
      },
    });
  }

  async #ask(name: string, input: unknown): Promise<unknown> {
    this.#unanswered++;
    try {
      return await this.#call(name, input);
    } finally {
      this.#unanswered--;
    }
  }

  async #call(name: string, input: unknown, triesLeft = this.#tries): Promise<unknown> {
    while (!this.#link && !this.#closedBy) await this.#attached.promise;
    const link = this.#link;
    if (!link) throw this.#closedBy;
    // JSON would turn a missing input into null, and a call without input expects none.
    const answer = await link.$call('call', name, { input }).catch((error: unknown) => {
      if (link.$closed && triesLeft > 1) return null;
      throw error instanceof Error ? error : new Error(`The answer to ${name} could not be sent`);
    });
    if (!answer) return this.#call(name, input, triesLeft - 1);
    if (!answer.ok) throw new Error(answer.message);
    return answer.value;
  }

  /** birpc drops what an event's handler throws, so it would silence the other listeners and leave no trace. */
  #tell(name: string, payload: unknown): void {
    for (const listener of this.#listeners.get(name) ?? []) {
      try {
        listener(payload);
      } catch (error) {
        console.error(error);
      }
    }
  }

  async #answer(name: string, envelope: unknown): Promise<Answer> {
    try {
      const handler = this.#handlers.get(name);
      if (!handler) throw new Error(`No such call: ${name}`);
      return { ok: true, value: await handler((envelope as { input?: unknown }).input) };
    } catch (error) {
      return { ok: false, message: messageOf(error) };
    }
  }
}
