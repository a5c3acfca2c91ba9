import { Bookmark, Columns2, CopyPlus, GitFork } from 'lucide-react';
import { t } from '../../../../locales/map';
import { chatsApi, chatState, openChat, showChat } from '../../../app/chat-store';
import { restoreToDraft } from '../../../app/draft-store';
import { useLayout } from '../../../app/layout-store';
import { outlineOf } from '../../../app/outline-store';
import type { MenuItem } from '../../../ui/menu-item';
import { showToast } from '../../../ui/toast';
import { mapLibraryApi, movesApi, useMap } from '../map-store';
import { tipsOf } from '../tree/branches';
import type { Turn, TurnTree } from '../tree/turns';

async function openCopy(chatId: string, leafId: string | null): Promise<string> {
  const { file, cwd } = chatState(chatId);
  const outline = outlineOf(file);
  const name = t('copyName', { title: typeof outline === 'object' ? outline.title : '' });
  const copyId =
    file && leafId
      ? await openChat({ file: await mapLibraryApi.branchOff({ file, leafId, name }), cwd })
      : await chatsApi.create({ cwd });
  await showChat(copyId);
  useLayout.setState({ panelFills: false });
  showToast({ message: t('inNewChat') });
  return copyId;
}

async function fork(chatId: string, turn: Turn): Promise<void> {
  const draft = await movesApi.draftOf({ chatId, entryId: turn.id });
  restoreToDraft(await openCopy(chatId, turn.parent ? (turn.entries[0]?.parentId ?? null) : null), [draft]);
}

/** What can be done with a turn besides going there. The first two also get a button each. */
export function actionsOn(
  chatId: string,
  tree: TurnTree,
  turn: Turn,
): { main: MenuItem[]; more: MenuItem[] } {
  const open = (kind: 'label' | 'compare') => () =>
    useMap.setState({ dialog: { kind, chatId, turnId: turn.id } });
  return {
    main: [
      { label: t(turn.label ? 'changeLabel' : 'addLabel'), icon: Bookmark, run: open('label') },
      ...(tipsOf(tree).length > 1 ? [{ label: t('compare'), icon: Columns2, run: open('compare') }] : []),
    ],
    more: [
      { label: t('clone'), icon: CopyPlus, run: () => void openCopy(chatId, turn.endId) },
      ...(turn.kind === 'question'
        ? [{ label: t('fork'), icon: GitFork, run: () => void fork(chatId, turn) }]
        : []),
    ],
  };
}
