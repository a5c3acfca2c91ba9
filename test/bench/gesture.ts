import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from './driver';

const GESTURE_MS = 3000;

/** Frames a second while a wheel turns one way and back, faster than frames are drawn. */
export async function framesWhile(app: Driver, turn: (direction: number) => Promise<void>): Promise<number> {
  const { frames } = await app.record(async () => {
    const start = Date.now();
    while (Date.now() - start < GESTURE_MS) {
      await Promise.all([turn(Math.floor((Date.now() - start) / 750) % 2 ? -1 : 1), sleep(8)]);
    }
  });
  return ((frames.length - 1) * 1000) / (frames.at(-1)! - frames[0]!);
}
