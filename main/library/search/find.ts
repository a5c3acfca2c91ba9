import type { OutlineEntry } from '../../../preload/contract/transcript';
import type { Session } from '../reader/session';
import { passagesOf } from './passages';
import { fold } from './words';

export function findInEntries(
  session: Session,
  entries: OutlineEntry[],
  text: string,
): { id: string; count: number }[] {
  const wanted = fold(text);
  if (!wanted) return [];
  const retried = new Set(session.entries.map(({ drops }) => drops));
  return entries.flatMap(({ id, kind, ending }) => {
    if (kind === 'hidden' || (ending && retried.has(id))) return [];
    const { said, aside } = passagesOf(session.record(id) ?? {});
    const count = fold(`${said}\n${aside}`).split(wanted).length - 1;
    return count > 0 ? [{ id, count }] : [];
  });
}
