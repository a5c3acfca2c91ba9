import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';

const MenuEntry = z.strictObject({
  id: z.string(),
  label: z.string(),
  menu: z.enum(['file', 'edit', 'view', 'chat', 'help']),
  shortcut: z.string().optional(),
});
export type MenuEntry = z.infer<typeof MenuEntry>;

export const shellService = defineService({
  name: 'shell',
  calls: {
    /** Opens a web or mail address in the user's own program; any other scheme is refused. */
    openLink: call(z.strictObject({ url: z.string() })).returns<'opened' | 'refused'>(),
    chooseFolder: call(z.void()).returns<string | null>(),
    showFolder: call(z.strictObject({ path: z.string() })).returns<void>(),
    setMenu: call(z.array(MenuEntry)).returns<void>(),
    /** What the system has asked Pinyon to open, each path once. */
    takeOpenedPaths: call(z.void()).returns<string[]>(),
  },
  events: {
    pathsOpened: event<void>(),
    actionChosen: event<{ id: string }>(),
  },
});
