import type { Writable } from 'node:stream';

/** A frame, which is as often as the page can show them. */
const HOLD_MS = 16;

interface Delta {
  assistantMessageEvent: { type: string; contentIndex: number; delta: string };
}

function deltaIn(line: unknown): Delta | undefined {
  if (typeof line !== 'string' || !line.startsWith('{"type":"message_update"')) return undefined;
  const record = JSON.parse(line) as Partial<Delta>;
  const type = record.assistantMessageEvent?.type;
  return type === 'text_delta' || type === 'thinking_delta' ? (record as Delta) : undefined;
}

/**
 * A fast model sends thousands of deltas a second, and each would wake main to be parsed. After the first,
 * which goes at once, those that come within a frame leave as one. No record overtakes another.
 * Call this before Pi takes the stream over.
 */
export function joinDeltas(output: Writable): void {
  const write = output.write.bind(output) as (...args: unknown[]) => boolean;
  let held: Delta | undefined;
  let timer: NodeJS.Timeout | undefined;

  function release(): void {
    if (held) write(`${JSON.stringify(held)}\n`);
    held = undefined;
  }

  function tick(): void {
    timer = held && setTimeout(tick, HOLD_MS);
    release();
  }

  output.write = (line: unknown, ...rest: unknown[]): boolean => {
    const [done] = rest;
    const next = deltaIn(line);
    if (!next || !timer || output.writableNeedDrain || typeof done !== 'function') {
      release();
      clearTimeout(timer);
      timer = next && setTimeout(tick, HOLD_MS);
      return write(line, ...rest);
    }
    const [before, step] = [held?.assistantMessageEvent, next.assistantMessageEvent];
    if (before?.type === step.type && before.contentIndex === step.contentIndex)
      step.delta = before.delta + step.delta;
    else release();
    held = next;
    (done as () => void)();
    return true;
  };
}
