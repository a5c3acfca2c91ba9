import type { OutlineEntry } from '../../preload/contract/transcript';

type Link = Pick<OutlineEntry, 'id' | 'parentId' | 'kind'>;

function messagesUpTo(entries: Link[], id: string): string[] {
  const messages: string[] = [];
  let wanted: string | null = id;
  for (const entry of entries.toReversed()) {
    if (entry.id !== wanted) continue;
    if (entry.kind !== 'hidden') messages.push(entry.id);
    wanted = entry.parentId;
  }
  return messages;
}

/**
 * The last message on each side, if another writer has left our messages off its branch.
 * Entries that nobody sees, such as a change of model, part nothing.
 */
export function divergence(
  entries: Link[],
  ourLeaf: string,
  theirLeaf: string,
): { ours: string; theirs: string } | null {
  const [ours] = messagesUpTo(entries, ourLeaf);
  const theirMessages = messagesUpTo(entries, theirLeaf);
  if (!ours || theirMessages.includes(ours)) return null;
  return { ours, theirs: theirMessages[0] ?? theirLeaf };
}
