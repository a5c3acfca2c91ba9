import { useEffect, useReducer, useState } from 'react';
import { read, UNREAD, withoutUnfinishedMarks, type Reading } from './reading';

/** More than this at once is read over several tasks. */
const SLICE = 100_000;
/** An open tail longer than this, such as one endless paragraph, is read less often the longer it is. */
const SHORT_TAIL = 16_000;

function createReader(): (text: string, streaming: boolean) => { reading: Reading; againInMs?: number } {
  let reading = UNREAD;
  let taken = 0;
  let readAt = 0;
  return (text, streaming) => {
    const tail = reading.text.length - reading.settled.length;
    const rest = streaming && tail > SHORT_TAIL ? readAt + Math.min(tail / 400, 500) - performance.now() : 0;
    if (rest > 0) return { reading, againInMs: rest };
    taken = Math.min(text.length, taken + Math.max(SLICE, tail));
    const whole = taken === text.length;
    reading = read(reading, whole ? text : text.slice(0, taken));
    readAt = performance.now();
    return whole ? { reading } : { reading, againInMs: 0 };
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
