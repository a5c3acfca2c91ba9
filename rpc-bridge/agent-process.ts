import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { tmpdir } from 'node:os';
import { setImmediate, setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { RpcClient } from './client';
import { LineSplitter } from './framing';
import { GROUP_GRACE_MS, signalGroups } from './process-groups';
import type { Command, CommandData } from './protocol/commands';
import { buildEventSchemas, type PiEvent } from './protocol/events';
import type { ExtensionUiResponse } from './protocol/extension-ui';
import { Peer } from './protocol/peer';
import { reapAfterUs } from './reaper';
import {
  CACHE_DIR_VARIABLE,
  PI_DIR_VARIABLE,
  type processService,
  type Surroundings,
} from './protocol/process-service';

const STDERR_TAIL_CHARS = 8000;
const STOP_STEP_MS = 2000;
/** A grandchild can hold the pipes open for ever, so the last output gets only this long to arrive. */
const LAST_OUTPUT_MS = 250;
/** A streaming answer makes only short-lived objects, for which V8 would keep 25 MB more in every child. */
const V8_FLAGS = ['--max-semi-space-size=2'];
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export interface AgentProcessOptions {
  /** Electron, which runs the entry as Node. */
  execPath: string;
  entryPath: string;
  /** Pi's package folder. */
  piDir: string;
  /** For Node's compile cache. */
  cacheDir: string;
  env: NodeJS.ProcessEnv;
  /** Never rejects. */
  surroundings?: Promise<Surroundings>;
  /** Never gets what the child printed, which may quote a chat or a key. */
  log: (line: string) => void;
}

export interface AgentExit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** The last of what the child wrote there. */
  stderr: string;
}

/** One child running Pi. It is born parked: it imports Pi and serves the side channel until `start`. */
export class AgentProcess {
  readonly side = new Peer();
  /** Resolves when the child and all that it started have ended. Never rejects. */
  readonly exited: Promise<AgentExit>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #client: RpcClient;
  readonly #lifecycle = this.side.use<typeof processService>('process');
  #groups: number[] = [];
  #stderr = '';
  #readsInput = false;
  #hasExited = false;
  #stopped: Promise<void> | undefined;

  constructor({ execPath, entryPath, piDir, cacheDir, env, surroundings, log }: AgentProcessOptions) {
    const child = spawn(execPath, [...V8_FLAGS, entryPath], {
      cwd: tmpdir(),
      env: { ...env, ELECTRON_RUN_AS_NODE: '1', [PI_DIR_VARIABLE]: piDir, [CACHE_DIR_VARIABLE]: cacheDir },
      stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
      // A group of its own, so that what its extensions start can be ended with it.
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    this.#child = child;
    this.#client = new RpcClient({ input: child.stdin, output: child.stdout, log });

    const noteError = (line: string): void => {
      const text = stripVTControlCharacters(line.slice(-STDERR_TAIL_CHARS));
      this.#stderr = `${this.#stderr}${text}\n`.slice(-STDERR_TAIL_CHARS);
    };
    const errorLines = new LineSplitter(noteError);
    child.stderr.on('data', (chunk: Buffer) => errorLines.push(chunk));
    child.on('error', (error) => noteError(error.message));

    // A message to a child that has just died is failed by the exit, with the better reason.
    const post = (message: unknown): unknown => child.connected && child.send(message as object, () => {});
    void Promise.resolve(surroundings ?? { variables: {}, systemProxy: null }).then((first) => {
      post(first);
      if (child.connected) this.side.attach({ post, listen: (receive) => child.on('message', receive) });
    });
    this.#lifecycle.on('groups', (groups) => this.#own(groups));
    this.#own([]);
    this.exited = this.#watchExit(errorLines);
    child.once(
      'exit',
      (code, signal) => this.#stopped ?? log(`Pi ended unasked (${signal ?? `code ${code}`})`),
    );
  }

  /** Undefined when the child could not be spawned. */
  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** True by the time that the exit has failed a request. */
  get hasExited(): boolean {
    return this.#hasExited;
  }

  /** Whether it has been asked something that it has not answered yet. */
  get owesAnswer(): boolean {
    return this.#client.isWaiting || this.side.isWaiting;
  }

  /** Resolves as soon as the child is free to answer. */
  ping(): Promise<void> {
    return this.#lifecycle.ping();
  }

  /** Listen to events first: an extension may ask a question that this waits for. */
  async start(options: { cwd: string; args: string[] }): Promise<void> {
    await Promise.all([this.#lifecycle.start(options), setImmediate().then(buildEventSchemas)]);
    await this.request({ type: 'get_state' });
    this.#readsInput = true;
  }

  request<C extends Command>(command: C): Promise<CommandData[C['type']]> {
    return this.#client.request(command);
  }

  respond(response: ExtensionUiResponse): void {
    this.#client.respond(response);
  }

  onEvent(listener: (event: PiEvent) => void): () => void {
    return this.#client.onEvent(listener);
  }

  /** Closes stdin, so that Pi records what was running, and uses signals only when that is not enough. */
  stop(): Promise<void> {
    return (this.#stopped ??= this.#escalate());
  }

  /** For a child that no longer answers. */
  kill(): void {
    this.#child.kill('SIGKILL');
  }

  #own(groups: number[]): void {
    if (!HAS_PROCESS_GROUPS || this.pid === undefined || this.#hasExited) return;
    this.#groups = [this.pid, ...groups];
    reapAfterUs(this, this.#groups);
  }

  async #escalate(): Promise<void> {
    this.#client.endInput();
    const patience = this.#readsInput ? STOP_STEP_MS : 0;
    const timers = [
      setTimeout(() => this.#child.kill('SIGTERM'), patience),
      setTimeout(() => this.#child.kill('SIGKILL'), patience + STOP_STEP_MS),
    ];
    await this.exited;
    timers.forEach(clearTimeout);
  }

  async #watchExit(errorLines: LineSplitter): Promise<AgentExit> {
    const child = this.#child;
    await new Promise((resolve) => {
      child.once('close', resolve);
      child.once('exit', () => setTimeout(resolve, LAST_OUTPUT_MS));
    });
    errorLines.end();
    child.stdout.destroy();
    child.stderr.destroy();
    await this.#endGroups();
    this.#hasExited = true;

    const exit = { code: child.exitCode, signal: child.signalCode, stderr: this.#stderr.trim() };
    const reason = new Error(`Pi stopped (${exit.signal ?? `code ${exit.code}`})\n${exit.stderr}`.trim());
    this.#client.close(reason);
    this.side.close(reason);
    return exit;
  }

  /** Windows has no groups; there Node's job object ends the child's processes with it. */
  async #endGroups(): Promise<void> {
    if (this.#groups.length === 0) return;
    const asked = signalGroups(this.#groups, 'SIGTERM');
    if (asked.length > 0) await delay(GROUP_GRACE_MS);
    signalGroups(asked, 'SIGKILL');
    reapAfterUs(this, []);
  }
}
