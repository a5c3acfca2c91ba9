import { z } from 'zod';

/** The settings that are only Pinyon's. */
export const Preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  language: z.enum(['system', 'en', 'zh-CN']),
  sendKey: z.enum(['enter', 'mod-enter']),
  notifyWhenDone: z.boolean(),
  notifyWhenAsked: z.boolean(),
  mapIntroduced: z.boolean().optional(),
});
export type Preferences = z.infer<typeof Preferences>;
