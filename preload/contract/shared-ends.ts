/** How many items two lists have in common at their start, and how many more at their end. */
export function sharedEnds(before: string[], after: string[]): { head: number; foot: number } {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let foot = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + foot < shorter && before.at(-1 - foot) === after.at(-1 - foot)) foot++;
  return { head, foot };
}
