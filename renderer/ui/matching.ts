function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/**
 * The items that hold every word of the query, whatever the case or accents: exact names first, then
 * names that start with it, then other names, then those that match only with their further text.
 */
export function bestMatches<Item>(
  items: readonly Item[],
  query: string,
  textsOf: (item: Item) => [name: string, further?: string],
): Item[] {
  const wanted = fold(query).trim();
  if (!wanted) return [...items];
  const words = wanted.split(/\s+/);
  const ranks: Item[][] = [[], [], [], []];
  for (const item of items) {
    const [rawName, further = ''] = textsOf(item);
    const name = fold(rawName);
    const all = `${name} ${fold(further)}`;
    const rank = [
      name === wanted,
      name.startsWith(wanted),
      words.every((word) => name.includes(word)),
      words.every((word) => all.includes(word)),
    ].indexOf(true);
    ranks[rank]?.push(item);
  }
  return ranks.flat();
}
