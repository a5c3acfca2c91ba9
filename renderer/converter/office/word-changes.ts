import { diffWordsWithSpace } from 'diff';
import { sharedEnds } from '../../../preload/contract/shared-ends';

/** In words and spaces. The work of comparing grows with the square of this. */
const MOST_EDITS = 1000;

export interface WordChange {
  value: string;
  added?: boolean;
  removed?: boolean;
}

function replacingTheMiddle(oldText: string, newText: string): WordChange[] {
  const before = oldText.split(/(\s)/);
  const after = newText.split(/(\s)/);
  const { head, foot } = sharedEnds(before, after);
  const middleOf = (words: string[]): string => words.slice(head, words.length - foot).join('');
  return [
    { value: before.slice(0, head).join('') },
    { value: middleOf(before), removed: true },
    { value: middleOf(after), added: true },
    { value: before.slice(before.length - foot).join('') },
  ].filter(({ value }) => value !== '');
}

/** Of a text that is rewritten at length, only the start and the end count as staying. */
export function wordChanges(oldText: string, newText: string): WordChange[] {
  return (
    diffWordsWithSpace(oldText, newText, { maxEditLength: MOST_EDITS }) ??
    replacingTheMiddle(oldText, newText)
  );
}
