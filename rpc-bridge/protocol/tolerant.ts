// Building blocks for reading what Pi writes. Session files are shared with terminal Pi, which may
// be older or newer than ours, so a detail we do not know never costs the record around it.
// Every schema made from these sits in `z.lazy`, so that importing it costs nothing at launch.
import { z } from 'zod';

/** Keeps unknown fields at run time, but is typed without them so that unions narrow. */
export function keeping<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape);
}

/** Whatever `known` does not describe arrives whole, as `{ type: 'unknown', record }`. */
export function orUnknown<Known extends z.ZodType>(known: Known) {
  return z.union([
    known,
    z.object({ type: z.literal('unknown'), record: z.unknown() }),
    z.unknown().transform((record) => ({ type: 'unknown' as const, record })),
  ]);
}

/** A figure that old files leave out, and that JSON turns into `null` when it was NaN. */
export const count = () => z.number().catch(0);

/** Pi's optional text, which extensions written in plain JavaScript also give as `null`. */
export const optionalText = () => z.string().optional().catch(undefined);
