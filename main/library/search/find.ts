import type { Session } from '../reader/session';
import { passagesOf } from './passages';
import { fold } from './words';

export function findInBranch(
  session: Session,
  leafId: string | undefined,
  text: string,
): { id: string; count: number }[] {
  const wanted = fold(text);
  if (!wanted) return [];
  const retried = new Set(session.entries.map(({ drops }) => drops));
  return session.branch(leafId).flatMap(({ id, kind, ending }) => {
    if (kind === 'hidden' || (ending && retried.has(id))) return [];
    const { said, aside } = passagesOf(session.record(id) ?? {});
    const count = fold(`${said}\n${aside}`).split(wanted).length - 1;
    return count > 0 ? [{ id, count }] : [];
  });
}
