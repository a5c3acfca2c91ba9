import { Bookmark, Columns2, CopyPlus, GitFork } from 'lucide-react';
import { t } from '../../../../locales/map';
import { chatState } from '../../../app/chat-store';
import type { MenuItem } from '../../../ui/menu-item';
import { useMap } from '../map-store';
import { cloneChat, forkChat } from '../moves/copy-chat';
import { tipsOf } from '../tree/branches';
import type { Turn, TurnTree } from '../tree/turns';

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
    // A copy would put a temporary chat on the disk.
    more: chatState(chatId).temporary
      ? []
      : [
          { label: t('clone'), icon: CopyPlus, run: () => void cloneChat(chatId, turn.endId) },
          ...(turn.kind === 'question'
            ? [{ label: t('fork'), icon: GitFork, run: () => void forkChat(chatId, turn) }]
            : []),
        ],
  };
}
