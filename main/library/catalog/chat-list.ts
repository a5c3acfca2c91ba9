import type { ChatList } from '../../../preload/contract/library';
import type { Cache } from './cache';
import { CHAT_COLUMNS, type ChatRow } from './chat-rows';
import type { UserMarks } from './user-marks';

export function listChats(
  cache: Cache,
  marks: UserMarks,
  hidden: ReadonlySet<string>,
  { limit, archived }: { limit: number; archived: boolean },
): ChatList {
  const select = (test: 'IN' | 'NOT IN', files: string[], most: number): ChatRow[] =>
    cache.all<ChatRow>(
      `SELECT ${CHAT_COLUMNS} FROM chats WHERE file ${test} (SELECT value FROM json_each(?))
       ORDER BY modified DESC LIMIT ?`,
      JSON.stringify(files),
      most,
    );
  const inArchive = marks.filesThatAre('archived').filter((file) => !hidden.has(file));
  const pinned = archived
    ? []
    : marks.filesThatAre('pinned').filter((file) => !hidden.has(file) && !marks.of(file).archived);
  const others = archived
    ? select('IN', inArchive, limit + 1)
    : select('NOT IN', [...hidden, ...inArchive, ...pinned], limit + 1);

  return {
    chats: [...select('IN', pinned, pinned.length), ...others.slice(0, limit)].map(
      ({ file, title, cwd, modified, readable }) => ({
        file,
        title,
        cwd,
        modified,
        ...marks.of(file),
        ...(!readable && { unreadable: true }),
      }),
    ),
    hasMore: others.length > limit,
    hasArchived: select('IN', inArchive, 1).length > 0,
  };
}
