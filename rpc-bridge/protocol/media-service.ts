import { z } from 'zod';
import type { ImageContent } from './messages';
import { call, defineService } from './service';

/** What Pi lets through unchanged, and what providers accept even with many pictures in a chat. */
export const LONGEST_SIDE = 2000;

export type Reading =
  | { kind: 'picture'; images: ImageContent[]; note: string; markup?: string }
  /** Each of `scans` is a page that has to be looked at, with the line that stands for it. */
  | { kind: 'document'; text: string; guessed?: boolean; scans: { page: number; line: number }[] }
  | { kind: 'other' }
  | { kind: 'refused'; reason: string };

/** Served by main: the agent has pictures and documents decoded where the user's own are. */
export const mediaService = defineService({
  name: 'media',
  calls: {
    read: call(z.strictObject({ path: z.string() })).returns<Reading>(),
    drawPages: call(z.strictObject({ path: z.string(), pages: z.array(z.int()) })).returns<ImageContent[]>(),
    /** `data` is base64. */
    preparePicture: call(z.strictObject({ data: z.string() })).returns<Reading>(),
  },
  events: {},
});

/** Served by the agent. */
export const pictureRepairService = defineService({
  name: 'picture-repair',
  calls: {
    /** `most` is the provider's limit on their number, if it gave one. Answers with how many were left out. */
    leaveOut: call(
      z.strictObject({ cause: z.enum(['picture', 'count', 'size']), most: z.int().optional() }),
    ).returns<number>(),
  },
  events: {},
});
