import { createHash } from 'node:crypto';
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export interface SessionOptions {
  cwd: string;
  name?: string;
  /** When the chat began; each entry comes a second after the last. */
  start?: Date | number;
}

/** A finished tool call inside a turn. */
export interface ToolUse {
  tool: string;
  args: object;
  result: string | object[];
  isError?: boolean;
  details?: object;
}

const blocksOf = (content: string | object[]) =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

let sessionCount = 0;

/** Writes a chat as Pi would have. Methods that add entries return the id of the last one. */
export class SessionBuilder {
  readonly id: string;
  readonly file: string;
  readonly entries: object[] = [];
  /** The entry that the next one attaches to. */
  leaf: string | null = null;

  private readonly header: object;
  private time: number;

  constructor(agentDir: string, { cwd, name, start = Date.now() - 3_600_000 }: SessionOptions) {
    this.time = Number(start);
    const timestamp = new Date(start).toISOString();
    // Derived rather than random, so that a seeded corpus comes out the same each time.
    const hash = createHash('sha256').update(`${timestamp} ${sessionCount++}`).digest('hex');
    this.id = hash.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
    this.header = { type: 'session', version: 3, id: this.id, timestamp, cwd };
    const folder = `--${cwd.replace(/^[/\\]/, '').replace(/[/\\:]/g, '-')}--`;
    this.file = path.join(
      agentDir,
      'sessions',
      folder,
      `${timestamp.replace(/[:.]/g, '-')}_${this.id}.jsonl`,
    );
    this.add({ type: 'model_change', provider: 'scripted', modelId: 'vision' });
    if (name) this.add({ type: 'session_info', name });
  }

  /** Any entry of Pi's session format, less its id, parent and time. */
  add({ type, ...fields }: { type: string; [field: string]: unknown }): string {
    const id = this.id.slice(0, 3) + (this.entries.length + 1).toString(16).padStart(5, '0');
    this.time += 1000;
    this.entries.push({
      type,
      id,
      parentId: this.leaf,
      timestamp: new Date(this.time).toISOString(),
      ...fields,
    });
    return (this.leaf = id);
  }

  message(message: { role: string; [field: string]: unknown }): string {
    return this.add({ type: 'message', message: { timestamp: this.time + 1000, ...message } });
  }

  user(content: string | object[]): string {
    return this.message({ role: 'user', content: blocksOf(content) });
  }

  assistant(content: string | object[], fields?: object): string {
    const cost = { input: 0.0003, output: 0.00015, cacheRead: 0, cacheWrite: 0, total: 0.00045 };
    return this.message({
      role: 'assistant',
      content: blocksOf(content),
      api: 'openai-completions',
      provider: 'scripted',
      model: 'vision',
      usage: { input: 100, output: 10, cacheRead: 0, cacheWrite: 0, totalTokens: 110, cost },
      stopReason: 'stop',
      ...fields,
    });
  }

  /** A call and its result: two entries. */
  tool({ tool, args, result, isError = false, details }: ToolUse, preface?: string): string {
    const id = `call_${this.entries.length}`;
    const call = { type: 'toolCall', id, name: tool, arguments: args };
    this.assistant([...(preface ? blocksOf(preface) : []), call], { stopReason: 'toolUse' });
    const content = blocksOf(result);
    return this.message({ role: 'toolResult', toolCallId: id, toolName: tool, content, isError, details });
  }

  turn(question: string, answer: string, tools: ToolUse[] = []): string {
    this.user(question);
    for (const use of tools) this.tool(use);
    return this.assistant(answer);
  }

  /** Goes back to an entry, so that what is added next starts a branch. */
  branchFrom(id: string | null): this {
    this.leaf = id;
    return this;
  }

  /** Writes the file, dated as its last entry, and gives its path. */
  save(): string {
    mkdirSync(path.dirname(this.file), { recursive: true });
    writeFileSync(
      this.file,
      [this.header, ...this.entries].map((entry) => `${JSON.stringify(entry)}\n`).join(''),
    );
    utimesSync(this.file, new Date(this.time), new Date(this.time));
    return this.file;
  }
}
