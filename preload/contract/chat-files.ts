import { z } from 'zod';
import { call, defineService, event } from '../../rpc-bridge/protocol/service';
import { ForkPoint } from '../../rpc-bridge/protocol/tree-service';
import { EXPORT_FORMATS, Extent, libraryService } from './library';

const file = z.string().min(1);
const ofFile = z.strictObject({ file });
const ofChat = z.strictObject({ chatId: z.string() });

/** What the user does with whole chats, where it takes an agent, the system or the open chats. */
export const chatFilesService = defineService({
  name: 'chatFiles',
  calls: {
    rename: call(z.strictObject({ file, name: z.string().trim().min(1) })).returns<void>(),
    /** Through main, which outlives the page and knows when the app quits. */
    mark: libraryService.calls.mark,
    /** Shows the copy. */
    duplicate: call(ofFile).returns<void>(),
    /** False if one of the chat's extensions does not want it copied from there. */
    mayCopy: call(ofChat.extend(ForkPoint.shape)).returns<boolean>(),
    /** Hides the chat and stops its agent; answers with how long that can be undone, in milliseconds. */
    remove: call(ofFile).returns<number>(),
    undoRemove: call(ofFile).returns<'restored' | 'too-late'>(),
    /** Asks which file if none is given, and shows the imported chat. */
    import: call(z.strictObject({ path: z.string().optional() })).returns<
      'imported' | 'cancelled' | 'declined' | 'not-a-chat'
    >(),
    /** Asks where, and answers with the path or with null if the user cancels. */
    export: call(z.strictObject({ file, format: z.enum(EXPORT_FORMATS), extent: Extent })).returns<
      string | null
    >(),
    showFile: call(ofFile).returns<void>(),
    terminalCommand: call(ofFile).returns<string>(),
    /** Gives a chat whose folder is gone another one to work in. */
    moveToFolder: call(z.strictObject({ chatId: z.string(), cwd: z.string().min(1) })).returns<void>(),
    dismissNews: call(ofChat).returns<void>(),
    startTemporary: call(z.void()).returns<void>(),
    closeTemporary: call(ofChat).returns<void>(),
  },
  events: {
    /** The system would not take the file into its trash, so the chat is back in the list. */
    removeFailed: event<{ file: string; details: string }>(),
  },
});
