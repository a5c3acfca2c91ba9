import { z } from 'zod';

/** What the user composes. It is kept as a draft, then in the outbox until Pi has it on disk. */
export const Draft = z.object({ text: z.string() });
export type Draft = z.infer<typeof Draft>;
