import type { Snippet } from '../../../preload/contract/library';
import { matchFolded } from '../../../preload/contract/words';

const LEAD_IN = 28;
const LENGTH = 160;
const MAX_MARKS = 24;

/** Markdown's punctuation is noise in a one-line excerpt. */
function oneLine(text: string): string {
  return text.replace(/^#{1,6} |^```\w*|\*\*(?=\S)|(?<=\S)\*\*|`/gm, '').replace(/\s+/g, ' ');
}

/** An excerpt around the first match of the best pattern that matches, with every match marked. */
export function snippetOf(source: string, best: RegExp[], marked: RegExp): Snippet {
  let at = 0;
  for (const pattern of best) {
    const [first] = matchFolded(source, pattern, 1);
    if (!first) continue;
    at = first[0];
    break;
  }
  let start = Math.max(0, at - LEAD_IN);
  if (start > 0) start += source.slice(start, at).search(/\s/) + 1;
  const end = at + LENGTH;
  const excerpt = oneLine(source.slice(start, end))
    .replace(/^\p{Surrogate}|\p{Surrogate}$/gu, '')
    .trim();
  const text = `${start > 0 ? '…' : ''}${excerpt}${end < source.length ? '…' : ''}`;
  return { text, marks: matchFolded(text, marked, MAX_MARKS) };
}
