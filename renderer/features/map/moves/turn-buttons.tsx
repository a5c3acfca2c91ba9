import { ChevronDown, ChevronLeft, ChevronRight, Columns2, Pencil, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../locales/map';
import { isWorking } from '../../../../preload/contract/chat-state';
import type { ModelRef } from '../../../../preload/contract/transcript';
import { chatState } from '../../../app/chat-store';
import type { ChatProps, SlotProps } from '../../../app/feature';
import { announce } from '../../../ui/announcer';
import { IconButton } from '../../../ui/button';
import { Popover } from '../../../ui/popover';
import { previewBranch, previewedLeaf, showEntry } from '../../conversation/view-store';
import { ModelPicker } from '../../models/model-button';
import { moveUnderWay, setEditing, useMap, useTurns } from '../map-store';
import { askingTurn, latestTip, siblingsOf } from '../tree/branches';
import type { Turn, TurnTree } from '../tree/turns';
import { moveChat } from './move';

/** The pager that was pressed leaves the page with its branch, so the one that takes its place takes the focus. */
let focusNext: { turnId: string; step: number } | null = null;

/** Where the last press led. One that comes during that move goes on from there. */
let pagedToId = '';

function Pager({ chatId, tree, turn }: ChatProps & { tree: TurnTree; turn: Turn }): ReactNode {
  const siblings = siblingsOf(tree, turn);
  const position = { number: siblings.indexOf(turn) + 1, count: siblings.length };
  const go = (step: number, fromId = turn.id): void => {
    const underWay = moveUnderWay(chatId);
    if (underWay) return void underWay.then((happened) => happened && go(step, pagedToId));
    const from = siblings.findIndex(({ id }) => id === fromId);
    const sibling = siblings.at((from + step) % siblings.length);
    if (from < 0 || !sibling) return;
    pagedToId = sibling.id;
    const entryId = latestTip(tree, sibling).endId;
    const arrive = (): void => {
      announce(t('version', { ...position, number: siblings.indexOf(sibling) + 1 }));
      void showEntry(chatId, sibling.id);
    };
    focusNext = { turnId: sibling.id, step };
    // While the user only looks, or Pi is at work, paging only looks too.
    if (previewedLeaf(chatId) || isWorking(chatState(chatId))) {
      previewBranch(chatId, tree.path.has(sibling) ? null : entryId);
      arrive();
    } else void moveChat(chatId, { kind: 'continue', entryId }, arrive);
  };
  const takeFocus = (step: number) => (button: HTMLButtonElement | null) => {
    if (!button || focusNext?.turnId !== turn.id || focusNext.step !== step) return;
    focusNext = null;
    button.focus({ preventScroll: true });
  };
  return (
    <span
      role="group"
      aria-label={t('version', position)}
      data-always-shown
      className="flex items-center text-xs text-muted tabular-nums"
    >
      <IconButton
        ref={takeFocus(-1)}
        small
        icon={ChevronLeft}
        label={t('previousVersion')}
        onClick={() => go(-1)}
      />
      {position.number}/{position.count}
      <IconButton
        ref={takeFocus(1)}
        small
        icon={ChevronRight}
        label={t('nextVersion')}
        onClick={() => go(1)}
      />
    </span>
  );
}

/** Sets the chat's own version beside another. */
function CompareVersions({ chatId, tree, turn }: ChatProps & { tree: TurnTree; turn: Turn }): ReactNode {
  const other = tree.path.has(turn) ? siblingsOf(tree, turn).findLast((sibling) => sibling !== turn) : turn;
  const compare = (turnId: string): void => useMap.setState({ dialog: { kind: 'compare', chatId, turnId } });
  return (
    other && (
      <IconButton small icon={Columns2} label={t('compareVersions')} onClick={() => compare(other.id)} />
    )
  );
}

function TryAgain({ chatId, entryId }: ChatProps & { entryId: string }): ReactNode {
  const ask = (model?: ModelRef): void => void moveChat(chatId, { kind: 'ask-again', entryId, model });
  return (
    <span className="flex">
      <IconButton small icon={RotateCcw} label={t('tryAgain')} onClick={() => ask()} />
      <Popover
        label={t('tryOtherModel')}
        className="w-80"
        trigger={(props) => (
          <IconButton small icon={ChevronDown} label={t('tryOtherModel')} className="w-5!" {...props} />
        )}
      >
        {(close) => <ModelPicker chatId={chatId} firstQuery="" close={close} onChoose={ask} />}
      </Popover>
    </span>
  );
}

/** Edit under a question, Try again under an answer, and the pager under whichever of them has versions. */
export function TurnButtons({ chatId, entry }: SlotProps['messageActions']): ReactNode {
  const tree = useTurns(chatId);
  const turn = tree.turnOf.get(entry.id);
  if (!turn) return null;
  const asking = askingTurn(turn);
  const isQuestion = entry.kind === 'user';
  const siblings = siblingsOf(tree, turn);
  const onlyAnswersDiffer =
    siblings.at(-1)?.attempt === siblings.length && turn.answer !== '' && !turn.failed;
  const pagedAtQuestion = turn.kind === 'question' && !onlyAnswersDiffer;
  return (
    <>
      {isQuestion && (
        <IconButton
          small
          icon={Pencil}
          label={t('edit')}
          onClick={() => setEditing(chatId, entry.id, { words: null })}
        />
      )}
      {!isQuestion && asking && <TryAgain chatId={chatId} entryId={asking.id} />}
      {siblings.length > 1 && isQuestion === pagedAtQuestion && (
        <>
          <CompareVersions chatId={chatId} tree={tree} turn={turn} />
          <Pager chatId={chatId} tree={tree} turn={turn} />
        </>
      )}
    </>
  );
}
