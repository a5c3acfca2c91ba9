import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../locales/changes';
import { anchorsOf } from '../../../preload/contract/change-rules';
import type { Step } from '../../../preload/contract/changes';
import type { ChatProps } from '../../app/feature';
import { currentPath, growing } from '../../app/growing';
import { useEntries } from '../../app/outline-store';
import { Button } from '../../ui/button';
import { useChanges, withAnchorsOf } from './changes-store';
import { restoreFiles } from './restoring';

const anchorsOnPath = growing((entries) => anchorsOf(currentPath(entries)), withAnchorsOf);

/** How a turn stands on the branch that Pi is on: not part of it, in force, or undone by a restore. */
export function useStanding(chatId: string, anchors: string[]): 'elsewhere' | 'in-force' | Step {
  const recorded = useChanges((store) => store.steps);
  const steps = anchorsOnPath(useEntries(chatId)).flatMap((anchor) => recorded.get(anchor) ?? []);
  if (!steps.some(({ anchor }) => anchor === anchors.at(-1))) return 'elsewhere';
  const last = steps.findLast(({ turn }) => turn?.anchor === anchors[0]);
  return last?.turn?.undone ? last : 'in-force';
}

/** `anchors` are those of one turn that have records. */
export function UndoButton({ chatId, anchors }: ChatProps & { anchors: string[] }): ReactNode {
  const standing = useStanding(chatId, anchors);
  const [anchor] = anchors;
  if (standing === 'elsewhere' || !anchor) return null;
  const undoes = standing === 'in-force';
  const wish = undoes ? { route: { back: anchors, forward: [] } } : { restoreId: standing.id };
  return (
    <Button
      small
      icon={undoes ? Undo2 : Redo2}
      onClick={() => void restoreFiles(chatId, wish, { anchor, undone: undoes })}
    >
      {t(undoes ? 'undoChanges' : 'redoChanges')}
    </Button>
  );
}
