import { textOf } from '../../../preload/contract/body-of';
import type { LiveMessage } from '../../../preload/contract/chat-state';
import type { OutlineEntry } from '../../../preload/contract/transcript';

const LIVE = 'live:';

export function liveId({ role, time }: LiveMessage): string {
  return `${LIVE}${role}:${time}`;
}

export function isLive(entryId: string): boolean {
  return entryId.startsWith(LIVE);
}

/** A live message as an entry that stays the same while only its text grows. */
export function liveEntry(message: LiveMessage): OutlineEntry {
  const calls = message.parts.flatMap((part) =>
    part.type === 'call' ? [{ id: part.id, name: part.name }] : [],
  );
  return {
    id: liveId(message),
    parentId: null,
    kind: message.role,
    time: message.time,
    length: Math.min(1, textOf(message).length),
    ending: message.ending,
    ...(message.parts.some(({ type }) => type === 'thinking') && { thinks: true }),
    ...(calls.length > 0 && { calls }),
  };
}

/** Those of the live entries that the file, as far as it has been read, does not hold yet. */
export function notYetInFile(live: OutlineEntry[], entries: OutlineEntry[]): OutlineEntry[] {
  return live.filter(
    ({ kind, time }) => !entries.findLast((entry) => entry.time === time && entry.kind === kind),
  );
}
