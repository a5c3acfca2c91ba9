import type { ReactNode } from 'react';
import { currentLocale } from '../../../locales/catalogue';
import { t } from '../../../locales/changes';
import type { ChatProps } from '../../app/feature';
import { Button } from '../../ui/button';
import { useEntries } from '../conversation/use-rows';
import { stepsAt, useChanges } from './changes-store';
import { restoreFiles } from './restoring';

/** Those of every branch, newest first. */
export function PastRestores({ chatId }: ChatProps): ReactNode {
  const steps = stepsAt(
    useChanges((store) => store.steps),
    useEntries(chatId),
  );
  const restores = steps.filter(({ kind, expired }) => (kind === 'undo' || kind === 'move') && !expired);
  if (restores.length === 0) return null;
  return (
    <details>
      <summary className="w-fit rounded text-muted">{t('restores')}</summary>
      <ul className="mt-1">
        {restores.toReversed().map(({ id, time, count, turn }) => {
          const when = new Date(time).toLocaleString(currentLocale(), {
            dateStyle: 'medium',
            timeStyle: 'short',
          });
          const undo = (): Promise<void> =>
            restoreFiles(chatId, { restoreId: id }, turn && { ...turn, undone: !turn.undone });
          return (
            <li key={id} className="flex items-center gap-2 py-1 pl-3">
              <span className="flex-1">
                {t('restored', { count })} <span className="text-xs text-muted">{when}</span>
              </span>
              <Button small aria-label={t('undoRestore', { time: when })} onClick={() => void undo()}>
                {t('undo')}
              </Button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
