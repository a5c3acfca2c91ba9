import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import type { Body, OutlineEntry } from './transcript';

export interface ChatSummary {
  file: string;
  /** Its name, or else its first question. */
  title: string;
  cwd: string;
  modified: number;
}

export interface Outline {
  /** Changes when the file was rewritten rather than appended to. */
  epoch: string;
  /** The position of the first of `entries`: the `from` that was asked for, or 0 in another epoch. */
  from: number;
  /** In file order. The last entry of all is the leaf. */
  entries: OutlineEntry[];
  title: string;
  cwd: string;
}

const file = z.string().min(1);

export const libraryService = defineService({
  name: 'library',
  calls: {
    list: call(z.void()).returns<ChatSummary[]>(),
    /** Always looks at the disk first, so it holds all that Pi has written by now. */
    outline: call(z.strictObject({ file, epoch: z.string().optional(), from: z.int().optional() })).returns<
      Outline | 'missing' | 'unreadable'
    >(),
    /** In the order of `ids`; null for an id that the file does not hold. */
    bodies: call(z.strictObject({ file, ids: z.array(z.string()) })).returns<(Body | null)[]>(),
    /** The bytes behind a picture part's address, which starts with `app://pinyon/picture/`. */
    picture: call(z.strictObject({ url: z.string() })).returns<{
      bytes: Uint8Array;
      mimeType: string;
    } | null>(),
    /** The user's messages from a time on, for telling after a crash which of them reached the disk. */
    questionsSince: call(z.strictObject({ file, time: z.number() })).returns<
      { time: number; text: string }[]
    >(),
  },
  events: {
    listChanged: event(),
    /** A file that was outlined has changed on disk. */
    fileChanged: event<{ file: string }>(),
  },
});
