import { z } from 'zod';
import { call, defineService } from '../../rpc-bridge/protocol/service';
import { chatId } from './chats';

export interface ChatCommand {
  name: string;
  description: string;
  source: 'extension' | 'skill' | 'prompt';
  /** It comes with Pi rather than from the user. */
  builtIn: boolean;
}

export const commandsService = defineService({
  name: 'commands',
  calls: {
    /** Starts the chat's agent if need be. */
    list: call(z.strictObject({ chatId })).returns<ChatCommand[]>(),
    /** The paths below one of the chat's folders, from there. A folder's path ends with `/`. */
    files: call(z.strictObject({ chatId, under: z.string() })).returns<string[]>(),
    /** Resolves when the command has ended. Its progress is in the chat's `shellRuns`. */
    runShell: call(
      z.strictObject({ chatId, command: z.string().min(1), private: z.boolean() }),
    ).returns<void>(),
    quit: call(z.void()).returns<void>(),
  },
  events: {},
});
