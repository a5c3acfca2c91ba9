import { type ChildProcess, spawn } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findElectron, sandboxFlags } from '../../scripts/lib/electron';
import type { ScratchHome } from '../support/home';
import { descendantsOf, killAll, stillRunning } from '../support/processes';
import type { KnownChat } from './corpus';
import type { Place, Target } from './targets';
import { cpuSeconds, memoryMegabytes, threadSeconds } from './usage';

const ORDER_TIMEOUT = 120_000;
const QUIET = { windowMs: 400, cpuSeconds: 0.04, giveUpMs: 20_000 };

type Point = { x: number; y: number };
type Answer = { id: number; value?: unknown; error?: string };

/** One running target, driven by real input events from Electron's main process. */
export class Driver {
  readonly startedAt = Date.now();
  private readonly server?: ChildProcess;
  private readonly electron: ChildProcess;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private readonly loaded = this.answerTo(0, 'the window');
  private lastId = 0;

  constructor(
    readonly target: Target,
    home: ScratchHome,
  ) {
    const { server, load } = target;
    const cwd = home.path;
    this.server =
      server &&
      spawn(server.program, server.args, { cwd, env: { ...home.env, ...server.env }, stdio: 'ignore' });
    const flags = [...sandboxFlags, ...home.flags, '--disable-gpu'];
    this.electron = spawn(findElectron().executable, [path.join(__dirname, 'host.cjs'), ...flags], {
      cwd,
      env: { ...home.env, BENCH_TARGET: JSON.stringify(load) },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.electron.on('message', (answer: Answer) => this.waiting.get(answer.id)?.(answer));
    this.electron.on('exit', () =>
      this.waiting.forEach((settle, id) => settle({ id, error: 'the app ended' })),
    );
  }

  /** Runs an expression in the page. */
  evaluate<Value>(code: string): Promise<Value> {
    return this.order('evaluate', code);
  }

  /** The end of the first frame that shows one of the places, and which one it was. */
  painted(...places: Place[]): Promise<{ time: number; at?: Point; index: number }> {
    return this.evaluate(`benchProbe.firstPainted(${JSON.stringify(places)})`);
  }

  async locate(place: Place): Promise<Point> {
    return (await this.painted(place)).at!;
  }

  async click(where: Place | Point): Promise<void> {
    await this.order('click', 'x' in where ? where : await this.locate(where));
  }

  type(text: string): Promise<void> {
    return this.order('type', text);
  }

  press(keyCode: string, ...modifiers: string[]): Promise<void> {
    return this.order('press', { keyCode, modifiers });
  }

  wheel(at: Point, deltaY: number, deltaX = 0, modifiers: string[] = []): Promise<void> {
    return this.order('wheel', { ...at, deltaX, deltaY, modifiers });
  }

  drop(at: Point, files: string[]): Promise<void> {
    return this.order('drop', { at, files });
  }

  menu(label: string): Promise<void> {
    return this.order('menu', label);
  }

  /** Answers the save dialogs that follow. */
  saveAs(file: string): Promise<void> {
    return this.order('saveAs', file);
  }

  /** Milliseconds from a letter's key to its paint. */
  async timeKey(): Promise<number> {
    const shown = this.evaluate<number>('benchProbe.nextKey()');
    // A typist's pace, which also lets the probe get ready.
    await sleep(90);
    await this.evaluate('0');
    const [elapsed] = await Promise.all([shown, this.press('a')]);
    return elapsed;
  }

  /** Milliseconds from an action to the paint of `place`; NaN if one of `misses` came instead. */
  async time(action: () => Promise<unknown>, place: Place, ...misses: Place[]): Promise<number> {
    const shown = this.painted(place, ...misses);
    shown.catch(() => {});
    // Lets the probe's first look pass before the clock starts.
    await sleep(100);
    const start = Date.now();
    const [{ time, index }] = await Promise.all([shown, action()]);
    return index === 0 ? time - start : NaN;
  }

  /** Milliseconds from an action to the first frame of a modal window, which must close by itself. */
  async timeModalWindow(action: () => Promise<unknown>): Promise<number> {
    const start = Date.now();
    const [time] = await Promise.all([this.order<number>('modalWindow'), action()]);
    return time - start;
  }

  async timeClick(button: Place, place: Place): Promise<number> {
    const at = await this.locate(button);
    return this.time(() => this.click(at), place);
  }

  /** Frame times and the lengths of tasks over 50 ms, while `during` runs. */
  async record(during: () => Promise<unknown>): Promise<{ frames: number[]; tasks: number[] }> {
    await this.evaluate('benchProbe.record()');
    await during();
    return this.evaluate('benchProbe.stopRecording()');
  }

  /** Text in the conversation. */
  said(text: string): Place {
    return { css: this.target.transcript, text };
  }

  /** Milliseconds from the click on a chat to its last words. */
  async openChat({ title, marker }: KnownChat): Promise<number> {
    const elapsed = await this.timeClick({ text: title }, this.said(marker));
    await this.settle();
    return elapsed;
  }

  async newChat(): Promise<void> {
    await this.click(this.target.newChat);
    await this.settle();
  }

  /** Types a message without sending it, and pauses for the second that a person would take over it. */
  async compose(text: string): Promise<void> {
    await this.click(this.target.composer);
    await this.type(text);
    await sleep(1000);
  }

  /** Waits until the app's processes have all but stopped using the CPU. */
  async settle(): Promise<void> {
    const deadline = Date.now() + QUIET.giveUpMs;
    let before;
    do {
      before = this.cpuSeconds();
      await sleep(QUIET.windowMs);
    } while (this.cpuSeconds() - before > QUIET.cpuSeconds && Date.now() < deadline);
  }

  cpuSeconds(): number {
    return cpuSeconds(this.family().map(({ pid }) => pid));
  }

  threadSeconds(): number {
    return threadSeconds(this.family().map(({ pid }) => pid));
  }

  memoryMegabytes(): number {
    return memoryMegabytes(this.family().map(({ pid }) => pid));
  }

  async close(): Promise<void> {
    const family = this.family();
    this.order('quit').catch(() => {});
    this.server?.kill();
    for (let tries = 0; tries < 50 && stillRunning(family).length > 0; tries++) await sleep(100);
    killAll(family);
  }

  private family(): { pid: number }[] {
    const roots = [this.electron.pid, this.server?.pid].filter((pid) => pid !== undefined);
    return roots.flatMap((pid) => [{ pid }, ...descendantsOf(pid)]);
  }

  private async order<Value>(order: string, argument?: unknown): Promise<Value> {
    await this.loaded;
    const id = ++this.lastId;
    this.electron.send({ id, order, argument }, () => {});
    return (await this.answerTo(id, `${order} ${JSON.stringify(argument)}`)) as Value;
  }

  private answerTo(id: number, what: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => settle({ id, error: 'timed out' }), ORDER_TIMEOUT).unref();
      const settle = ({ value, error }: Answer) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (error) reject(new Error(`${what}: ${error}`));
        else resolve(value);
      };
      this.waiting.set(id, settle);
    });
  }
}
