import { pathTo } from '../../preload/contract/path';
import type { OutlineEntry } from '../../preload/contract/transcript';

type Link = Pick<OutlineEntry, 'id' | 'parentId' | 'kind'>;

/** The latest first. */
function messagesUpTo(entries: Link[], leafId: string): string[] {
  return pathTo(entries, leafId)
    .flatMap(({ id, kind }) => (kind === 'hidden' ? [] : id))
    .reverse();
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
