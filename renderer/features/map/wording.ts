import { t } from '../../../locales/map';
import { withoutMarks } from '../markdown/without-marks';
import type { ModelName } from '../models/models-store';
import { formatCost } from '../usage/usage';
import type { MapNode } from './tree/fold';
import { hasError } from './tree/matches';
import type { Turn } from './tree/turns';

/** Pi puts this before each branch summary for the model's sake. */
const SUMMARY_PREAMBLE = /^The user explored a different conversation branch.*?that exploration: /;

export function titleOf({ kind, question, pictures, relative }: Turn): string {
  if (kind === 'compaction') return t('compaction');
  if (kind === 'branch-summary') return t('branchSummary');
  if (kind === 'answer') return t('answerGoesOn');
  return question || t(relative ? 'untitledChat' : pictures > 0 ? 'pictureOnly' : 'noWords');
}

export function nameOf({ turn, folded }: MapNode): string {
  return folded ? t('turns', { count: folded.length }) : titleOf(turn);
}

/** The start of a turn's answer, without the marks of Markdown. */
export function excerptOf({ answer, failed, relative }: Turn): string {
  if (relative)
    return relative.ownTurns > 0
      ? t('ownTurns', { count: relative.ownTurns, question: answer })
      : t('noOwnTurns');
  const plain = withoutMarks(answer.replace(SUMMARY_PREAMBLE, ''));
  return plain || (failed ? t('answerFailed') : '');
}

/** What to call a turn where there is room for one line: siblings that ask the same are told apart by number. */
export function shortNameOf(turn: Turn): string {
  const title = turn.label?.text ?? titleOf(turn);
  return turn.attempt > 1 && !turn.label ? `${t('attempt', { number: turn.attempt })} · ${title}` : title;
}

/** All that a card's marks show, in words. */
export function factsOf(turn: Turn, modelName: ModelName): string[] {
  return [
    turn.relative && t(turn.relative.relation),
    turn.label && t('labelled', { label: turn.label.text }),
    turn.attempt > 1 && t('attempt', { number: turn.attempt }),
    hasError(turn) && t(turn.failed ? 'answerFailed' : 'stepFailed'),
    turn.files.length > 0 && t('filesChanged', { count: turn.files.length }),
    turn.steps > 0 && t('steps', { count: turn.steps }),
    turn.pictures > 0 && t('pictures', { count: turn.pictures }),
    turn.model && modelName(turn.model),
    turn.cost > 0 && formatCost(turn.cost),
  ].filter((fact) => typeof fact === 'string');
}
