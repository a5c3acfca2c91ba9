import type { Departure, treeService } from '../../rpc-bridge/protocol/tree-service';
import type { Chat } from '../chats/chat';
import type { LibraryApi } from '../library/library-host';
import { opensUntouched } from './readiness';

/** Copies are made without Pi, so a chat's extensions get their say here. One that Pi cannot run can still be copied. */
export async function extensionsAllow(
  library: LibraryApi,
  chat: Chat,
  departure: Departure,
): Promise<boolean> {
  if (!chat.readyAgent && !(await opensUntouched(library, chat))) return true;
  const agent = await chat.agent().catch(() => undefined);
  return agent?.side.use<typeof treeService>('tree').allows(departure) ?? true;
}
