import type { OutlineEntry } from '../../../preload/contract/transcript';
import type { Session } from '../reader/session';
import { passagesOf } from './passages';
import { fold } from '../../../preload/contract/words';

export function findInEntries(
  session: Session,
  entries: OutlineEntry[],
  text: string,
): { id: string; count: number }[] {
  const wanted = fold(text);
  if (!wanted) return [];
  return session.shownAmong(entries).flatMap(({ id, kind }) => {
    const { said, aside } = passagesOf(session.record(id) ?? {});
    // The user looks for what they see, and an answer's marks for bold and code are not shown.
    const shown = kind === 'assistant' && !/[*`]/.test(wanted) ? said.replace(/\*\*|`/g, '') : said;
    const count = fold(`${shown}\n${aside}`).split(wanted).length - 1;
    return count > 0 ? [{ id, count }] : [];
  });
}
