import { useState, type ReactNode } from 'react';
import { currentLocale } from '../../../locales/catalogue';
import { t } from '../../../locales/changes';
import type { Step } from '../../../preload/contract/changes';
import type { ChatProps } from '../../app/feature';
import { useEntries } from '../../app/outline-store';
import { Button } from '../../ui/button';
import { stepsAt, useChanges } from './changes-store';
import { FileNames } from './file-names';
import { restoreFiles } from './restoring';
import { useChangeList } from './use-change-list';

function PastRestore({ chatId, step }: ChatProps & { step: Step }): ReactNode {
  const { id, anchor, time, count, turn } = step;
  const list = useChangeList(chatId, { back: [], forward: [anchor] }).value;
  const when = new Date(time).toLocaleString(currentLocale(), { dateStyle: 'medium', timeStyle: 'medium' });
  const undo = (): Promise<void> =>
    restoreFiles(chatId, { restoreId: id }, turn && { ...turn, undone: !turn.undone });
  return (
    <li className="flex items-center gap-2 py-1 pl-3">
      <div className="min-w-0 flex-1">
        {t('restored', { count })} <span className="text-xs text-muted">{when}</span>
        {list && <FileNames list={list} />}
      </div>
      <Button small aria-label={t('undoRestore', { time: when })} onClick={() => void undo()}>
        {t('undo')}
      </Button>
    </li>
  );
}

/** Those of every branch, newest first. */
export function PastRestores({ chatId }: ChatProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const steps = stepsAt(
    useChanges((store) => store.steps),
    useEntries(chatId),
  );
  const restores = steps.filter(({ kind, expired }) => (kind === 'undo' || kind === 'move') && !expired);
  if (restores.length === 0) return null;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="w-fit rounded text-muted">{t('restores')}</summary>
      <ul className="mt-1">
        {isOpen &&
          restores.toReversed().map((step) => <PastRestore key={step.id} chatId={chatId} step={step} />)}
      </ul>
    </details>
  );
}
