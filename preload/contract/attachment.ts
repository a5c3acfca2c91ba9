import { z } from 'zod';
import { KINDS } from './message-blocks';

const StoredPicture = z.object({
  file: z.string().regex(/^\d+\.(png|jpg)$/),
  width: z.int(),
  height: z.int(),
});

/** Ready to send. Its text and pictures are in a folder of Pinyon's, named by `id`. */
export const Attachment = z.object({
  id: z.uuid(),
  kind: z.enum(KINDS),
  name: z.string(),
  /** Where the model is told that it is. A picture that was cropped or blacked out has no such place. */
  location: z.string().optional(),
  long: z.boolean().optional(),
  guessed: z.boolean().optional(),
  textBytes: z.int(),
  pictures: z.array(StoredPicture),
  /** It is one picture that can be had whole. */
  markable: z.boolean().optional(),
  /** Taken from a message in a chat's file, not chosen by the user just now. */
  fromHistory: z.boolean().optional(),
});
export type Attachment = z.infer<typeof Attachment>;
