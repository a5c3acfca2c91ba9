import type { Block } from './blocks';

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** By its first letter. `dir="auto"` cannot tell for a list or quote: it skips children that have a `dir` too. */
export function directionOf(block: Block | undefined): 'ltr' | 'rtl' | undefined {
  if (block?.kind === 'list') return directionOf(block.items[0]?.blocks[0]);
  if (block?.kind === 'quote') return directionOf(block.blocks[0]);
  const letter = block && 'text' in block ? /\p{L}/u.exec(block.text)?.[0] : undefined;
  if (letter === undefined) return undefined;
  return RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr';
}
