import type { SessionManager } from '@earendil-works/pi-coding-agent';
import type { ToolCall } from '../protocol/gate';
import { messageOf } from '../protocol/peer';
import type { Entry, recordingService } from '../protocol/recording';
import { unlessStopped } from '../protocol/stopping';
import type { AgentHost } from './host';

function lastAnswer(entries: SessionManager): Entry {
  for (let entry = entries.getLeafEntry(); entry; entry = entries.getEntry(entry.parentId ?? '')) {
    if (entry.type !== 'message' || entry.message.role !== 'assistant') continue;
    if (entry.message.content.some(({ type }) => type === 'toolCall'))
      return { id: entry.id, time: entry.message.timestamp };
  }
  return { id: '', time: 0 };
}

/** Runs an approved call between two records of the files. It does not run if the first one fails. */
export async function recorded<Result>(
  host: AgentHost,
  call: ToolCall,
  signal: AbortSignal | undefined,
  run: () => Promise<Result>,
): Promise<Result> {
  const main = host.side.use<typeof recordingService>('recording');
  try {
    const entry = lastAnswer(host.runtime().session.sessionManager);
    // Stop must not wait for the copy of a large folder.
    await unlessStopped(main.begin({ call, entry }), signal).catch((error: unknown) => {
      signal?.throwIfAborted();
      throw new Error(
        `Pinyon could not keep a copy of the files for undo, so this did not run. The user can free some disk space, or delete the undo history in Settings. Cause: ${messageOf(error)}`,
      );
    });
    signal?.throwIfAborted();
    return await run();
  } finally {
    // The tool's own result stands either way, and the store takes up an unfinished record by itself.
    await unlessStopped(main.end({ id: call.id }), signal).catch(() => {});
  }
}
