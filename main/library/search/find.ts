import type { OutlineEntry } from '../../../preload/contract/transcript';
import type { Session } from '../reader/session';
import { passagesOf } from './passages';
import { countShown, fold } from '../../../preload/contract/words';

export function findInEntries(
  session: Session,
  entries: OutlineEntry[],
  text: string,
): { id: string; count: number }[] {
  const wanted = fold(text);
  if (!wanted) return [];
  return session.shownAmong(entries).flatMap(({ id, kind }) => {
    const { said, aside } = passagesOf(session.record(id) ?? {});
    const count = countShown(wanted, kind === 'assistant', said, aside);
    return count > 0 ? [{ id, count }] : [];
  });
}
