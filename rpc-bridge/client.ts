import type { Readable, Writable } from 'node:stream';
import { LineSplitter, RecordWriter } from './framing';
import { parseCommandData, Response, type Command, type CommandData } from './protocol/commands';
import { PiEvent } from './protocol/events';
import type { ExtensionUiResponse } from './protocol/extension-ui';

const RECORD_START = /\{"(?:id|type)":"/;

interface Streams {
  input: Writable;
  output: Readable;
  /** Gets only this module's own words, never what Pi or an extension printed. */
  log: (line: string) => void;
}

function parseRecord(text: string): { type: unknown } | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && 'type' in value ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Pi's RPC protocol over a pair of streams. No request has a time limit, as any may wait on a person. */
export class RpcClient {
  #pending = new Map<string, PromiseWithResolvers<unknown>>();
  #listeners = new Set<(event: PiEvent) => void>();
  #lastId = 0;
  #hasToldOfNoise = false;
  #closedBy: Error | null = null;
  readonly #writer: RecordWriter;
  readonly #log: Streams['log'];

  constructor({ input, output, log }: Streams) {
    this.#log = log;
    this.#writer = new RecordWriter(input);
    // A broken pipe means that Pi is gone, and `close` then gives the better reason.
    input.on('error', () => log('Could not write to Pi'));
    const lines = new LineSplitter((line) => this.#receive(line));
    output.on('data', (chunk: Buffer) => lines.push(chunk)).on('end', () => lines.end());
  }

  get isWaiting(): boolean {
    return this.#pending.size > 0;
  }

  /** Events that follow the response may reach the listeners before the caller continues. */
  async request<C extends Command>(command: C): Promise<CommandData[C['type']]> {
    if (this.#closedBy) throw this.#closedBy;
    const id = String(++this.#lastId);
    const answer = Promise.withResolvers<unknown>();
    this.#pending.set(id, answer);
    this.#writer.write({ ...command, id });
    return parseCommandData<C['type']>(command.type, await answer.promise);
  }

  respond(response: ExtensionUiResponse): void {
    this.#writer.write(response);
  }

  onEvent(listener: (event: PiEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Closing its input is how Pi is asked to shut down. */
  endInput(): void {
    this.#writer.end();
  }

  /** Fails the pending requests and all later ones. */
  close(reason: Error): void {
    this.#closedBy = reason;
    for (const answer of this.#pending.values()) answer.reject(reason);
    this.#pending.clear();
  }

  #receive(line: string): void {
    const record = parseRecord(line) ?? this.#skipNoise(line);
    if (!record) return;
    const response = record.type === 'response' ? Response.safeParse(record).data : undefined;
    if (!response) return this.#emit(PiEvent.parse(record));

    const id = response.id ?? '';
    const answer = this.#pending.get(id);
    this.#pending.delete(id);
    if (!answer) this.#log('Pi answered a request that nobody made');
    else if (response.success) answer.resolve(response.data);
    else answer.reject(new Error(response.error));
  }

  /** An extension may print to stdout without a line end, which glues its text to Pi's next record. */
  #skipNoise(line: string): { type: unknown } | undefined {
    const start = line.search(RECORD_START);
    const record = start > 0 ? parseRecord(line.slice(start)) : undefined;
    if (line && !this.#hasToldOfNoise) {
      this.#hasToldOfNoise = true;
      this.#log("Something printed between Pi's records");
    }
    return record;
  }

  #emit(event: PiEvent): void {
    for (const listener of this.#listeners) {
      try {
        listener(event);
      } catch {
        // The records behind this one in the same chunk must still be read.
        this.#log(`A listener failed on ${event.type}`);
      }
    }
  }
}
