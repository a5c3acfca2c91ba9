import { useEffect, useReducer, useState } from 'react';
import { read, UNREAD, withoutUnfinishedMarks, type Reading } from './reading';

/** A long text is read in slices, over several tasks if need be. */
const SLICE = 50_000;
const MS_PER_TASK = 30;
/** An open tail longer than this, such as one endless paragraph, is read less often the longer it is. */
const SHORT_TAIL = 16_000;

const tailOf = ({ text, settled }: Reading): number => text.length - settled.length;

function createReader(): (text: string, streaming: boolean) => { reading: Reading; againInMs?: number } {
  let reading = UNREAD;
  let shown = UNREAD;
  let taken = 0;
  let readAt = 0;
  return (text, streaming) => {
    const tail = tailOf(reading);
    const rest = streaming && tail > SHORT_TAIL ? readAt + Math.min(tail / 400, 500) - performance.now() : 0;
    if (rest > 0) return { reading: shown, againInMs: rest };
    const until = performance.now() + MS_PER_TASK;
    do {
      taken = Math.min(text.length, taken + Math.max(SLICE, tailOf(reading)));
      reading = read(reading, text.slice(0, taken));
      readAt = performance.now();
    } while (taken < text.length && readAt < until);
    const whole = taken === text.length;
    // Each task would have its end drawn, only to be pushed off screen by the next.
    if (whole || shown === UNREAD) shown = reading;
    return { reading: shown, againInMs: whole ? undefined : 0 };
  };
}

export function useReading(text: string, streaming: boolean): Reading {
  const [reader] = useState(createReader);
  const [, readAgain] = useReducer((count: number) => count + 1, 0);
  const { reading, againInMs } = reader(streaming ? withoutUnfinishedMarks(text) : text, streaming);
  useEffect(() => {
    const timer = againInMs === undefined ? undefined : setTimeout(readAgain, againInMs);
    return () => clearTimeout(timer);
  });
  return reading;
}
