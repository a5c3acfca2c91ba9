import { z } from 'zod';
import { Attachment } from './attachment';

/** What the user composes. It is kept as a draft, then in the outbox until Pi has it on disk. */
export const Draft = z.object({ text: z.string(), attachments: z.array(Attachment).optional() });
export type Draft = z.infer<typeof Draft>;
