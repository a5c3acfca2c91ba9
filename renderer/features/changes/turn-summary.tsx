import { FileDiff } from 'lucide-react';
import type { ReactNode } from 'react';
import { gapText, t } from '../../../locales/changes';
import { anchorsOf } from '../../../preload/contract/change-rules';
import type { ChatProps, SlotProps } from '../../app/feature';
import { openPanel } from '../../app/layout-store';
import { Button } from '../../ui/button';
import { useTurns } from '../map/map-store';
import { showTurn, useChanges } from './changes-store';
import { FileNames } from './file-names';
import { wholeTurn } from './turn-entries';
import { UndoButton, useStanding } from './undo-button';
import { useChangeList } from './use-change-list';

export function TurnSummary({ chatId, entryId }: SlotProps['turnEnd']): ReactNode {
  const entries = wholeTurn(useTurns(chatId).turnOf.get(entryId));
  const steps = useChanges((store) => store.steps);
  const anchors = anchorsOf(entries).filter((anchor) => steps.has(anchor));
  return anchors.length > 0 && <Summary chatId={chatId} turnId={entries[0]?.id} anchors={anchors} />;
}

function Summary({ chatId, turnId, anchors }: ChatProps & { turnId?: string; anchors: string[] }): ReactNode {
  const list = useChangeList(chatId, { back: [], forward: anchors }).value;
  const isUndone = typeof useStanding(chatId, anchors) === 'object';
  if (!list || (list.total === 0 && !list.partial)) return null;
  const { total, uncovered, partial } = list;
  const title = total === 0 ? t('unrecorded') : isUndone ? t('undone') : t('filesChanged', { count: total });
  const review = (): void => {
    showTurn(chatId, turnId);
    openPanel('changes');
  };
  return (
    <div
      role="group"
      aria-label={title}
      className="my-2 flex flex-wrap items-center gap-x-3 gap-y-2 rounded-xl border px-3.5 py-2.5"
    >
      <FileDiff size={17} aria-hidden className="text-muted" />
      <div className="min-w-0 flex-1 basis-40">
        <p className="font-medium">
          <span>{title}</span>
          {uncovered > 0 && (
            <span className="ml-2 font-normal text-warning">{t('cannotBeUndone', { count: uncovered })}</span>
          )}
        </p>
        <FileNames list={list} />
        {partial && <p className="text-xs text-warning">{gapText(partial)}</p>}
      </div>
      {total > 0 && (
        <div className="flex gap-2">
          <Button small onClick={review}>
            {t('review')}
          </Button>
          {total > uncovered && <UndoButton chatId={chatId} anchors={anchors} />}
        </div>
      )}
    </div>
  );
}
