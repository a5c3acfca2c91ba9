import { useState, type ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { focusComposer } from '../../../app/draft-store';
import type { ChatProps } from '../../../app/feature';
import { Dialog } from '../../../ui/dialog';
import { BranchFiles } from '../../changes/branch-files';
import { useModelName } from '../../models/models-store';
import { formatCost } from '../../usage/usage';
import { closeDialog } from '../map-store';
import { ContinueButtons } from '../moves/continue-buttons';
import { branchStart, compareBranches, latestTip, rivalOf, tipsOf, type Side } from '../tree/branches';
import { standsAt, type Turn, type TurnTree } from '../tree/turns';
import { useFullTurns } from '../use-full-turns';
import { shortNameOf, titleOf } from '../wording';
import { SideTurns } from './side-turns';

function Facts({ side: { turns, models, cost, files } }: { side: Side }): ReactNode {
  const modelName = useModelName();
  const facts = [
    [t('length'), t('turns', { count: turns.length })],
    [t('model'), models.map(modelName).join(', ') || t('none')],
    [t('cost'), formatCost(cost)],
    [t('filterFiles'), files.join(', ') || t('none')],
  ];
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-xs">
      {facts.map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="text-muted">{name}</dt>
          <dd title={value} className="line-clamp-3 wrap-anywhere select-text">
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface ColumnProps extends ChatProps {
  name: string;
  tree: TurnTree;
  tip: Turn;
  choices: Turn[];
  side: Side;
  onChoose: (tipId: string) => void;
}

function Column({ chatId, name, tree, tip, choices, side, onChoose }: ColumnProps): ReactNode {
  const leave = (): void => {
    closeDialog();
    requestAnimationFrame(focusComposer);
  };
  return (
    <section
      aria-label={name}
      className="row-span-3 grid min-h-0 min-w-0 grid-cols-1 grid-rows-subgrid overflow-hidden rounded-xl border max-xs:flex max-xs:flex-col"
    >
      <div className="flex flex-col gap-2.5 border-b bg-sunken p-3">
        <select
          aria-label={name}
          value={tip.id}
          onChange={({ target }) => onChoose(target.value)}
          className="field truncate font-medium"
        >
          {choices.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {shortNameOf(choice.label ? choice : branchStart(choice)).slice(0, 70)}
            </option>
          ))}
        </select>
        <Facts side={side} />
      </div>
      <SideTurns key={`${tip.id} ${side.turns.length}`} chatId={chatId} name={name} turns={side.turns} />
      <div className="flex min-h-12 items-center justify-end border-t px-3 py-2">
        {standsAt(tree, tip) ? (
          <span className="font-medium text-accent">{t('youAreHere')}</span>
        ) : (
          <ContinueButtons chatId={chatId} entryId={tip.endId} onMoved={leave} />
        )}
      </div>
    </section>
  );
}

export function CompareDialog({ chatId, turnId }: ChatProps & { turnId: string }): ReactNode {
  const tree = useFullTurns(chatId);
  const [tipIds, setTipIds] = useState(() => {
    const turn = tree.turnOf.get(turnId);
    const tip = turn && latestTip(tree, turn);
    return [tip && rivalOf(tree, tip)?.id, tip?.id];
  });
  const [left, right] = tipIds.map((id) => tree.turnOf.get(id ?? ''));
  if (!left || !right) return null;
  const { shared, sides } = compareBranches(left, right);
  const tips = tipsOf(tree);
  const column = (index: 0 | 1, tip: Turn, other: Turn): ReactNode => (
    <Column
      chatId={chatId}
      name={t(index === 0 ? 'leftBranch' : 'rightBranch')}
      tree={tree}
      tip={tip}
      choices={tips}
      side={sides[index]}
      // Choosing the branch that the other side shows swaps the two.
      onChoose={(id) => setTipIds((id === other.id ? tipIds.toReversed() : tipIds).with(index, id))}
    />
  );
  return (
    <Dialog title={t('compareTitle')} onClose={closeDialog} className="w-6xl">
      <p className="shrink-0 truncate text-muted">
        {shared ? t('partAfter', { question: titleOf(shared).slice(0, 90) }) : t('partAtStart')}
      </p>
      <div className="grid min-h-88 flex-1 grid-cols-2 grid-rows-[auto_minmax(0,1fr)_auto] gap-x-3 max-xs:flex max-xs:flex-none max-xs:flex-col max-xs:gap-3">
        {column(0, left, right)}
        {column(1, right, left)}
      </div>
      <BranchFiles chatId={chatId} leftId={left.endId} rightId={right.endId} />
    </Dialog>
  );
}
