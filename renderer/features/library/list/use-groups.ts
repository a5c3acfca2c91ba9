import { useMemo } from 'react';
import { useChats } from '../../../app/chat-store';
import { type Group, groupRows } from './groups';
import { useList } from './list-store';
import { describeOpenChat, type OpenChat, withOpenChats } from './open-rows';

type List = ReturnType<typeof useList.getState>;

function groupsOf(
  { list, grouping, archived }: Pick<List, 'list' | 'grouping' | 'archived'>,
  open: OpenChat[],
): Group[] {
  const shown = archived ? open.map((chat) => ({ ...chat, standIn: null })) : open;
  return groupRows(withOpenChats(list?.chats ?? [], shown, Date.now()), grouping, new Date());
}

export function currentGroups(): Group[] {
  return groupsOf(useList.getState(), Object.values(useChats.getState().chats).map(describeOpenChat));
}

export function useGroups(): Group[] {
  const list = useList((store) => store.list);
  const grouping = useList((store) => store.grouping);
  const archived = useList((store) => store.archived);
  // As text, which compares by value, so a streaming answer does not draw the list again.
  const open = useChats(({ chats }) => JSON.stringify(Object.values(chats).map(describeOpenChat)));
  return useMemo(
    () => groupsOf({ list, grouping, archived }, JSON.parse(open) as OpenChat[]),
    [list, grouping, archived, open],
  );
}
