import type { Block } from './blocks';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

const LONGEST_SAMPLE = 300;

type Direction = 'ltr' | 'rtl' | undefined;

/** `dir="auto"` goes by the first letter alone, and so scrambles an Arabic sentence that opens with a Latin name. */
export function directionOfText(text: string): Direction {
  const sample = text.slice(0, LONGEST_SAMPLE);
  if (!RIGHT_TO_LEFT.test(sample)) return /\p{L}/u.test(sample) ? 'ltr' : undefined;
  const words = sample.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const reversed = words.filter((word) => RIGHT_TO_LEFT.test(word));
  return reversed[0] === words[0] || reversed.length * 2 > words.length ? 'rtl' : 'ltr';
}

export function directionOf(block: Block | undefined): Direction {
  if (block?.kind === 'list') return directionOf(block.items[0]?.blocks[0]);
  if (block?.kind === 'quote') return directionOf(block.blocks[0]);
  return block && 'text' in block ? directionOfText(block.text) : undefined;
}
