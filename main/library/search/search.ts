import type { SearchHit } from '../../../preload/contract/library';
import type { Cache } from '../catalog/cache';
import { CHAT_COLUMNS, type ChatRow } from '../catalog/chat-rows';
import { chatOf, isAside, isTitle } from './passage-ids';
import { snippetOf } from './snippet';
import { literalPattern, termsOf, wordsPattern } from '../../../preload/contract/words';

const HITS_PER_CHAT = 3;

/** Words hold only letters, digits and symbols outside ASCII, so nothing in them is query syntax. */
const phrase = (words: string[]): string => `"${words.join(' ')}"`;
const prefix = (words: string[]): string => `${phrase(words)}*`;

// One JSON array is far quicker to fetch than tens of thousands of rows.
function idsFrom(cache: Cache, sql: string, value: string): number[] {
  const [row] = cache.all<{ ids: string }>(`SELECT json_group_array(rowid) AS ids FROM ${sql}`, value);
  return JSON.parse(row?.ids ?? '[]') as number[];
}

/** Lists of passages, from the best kind of match to the loosest; each is looked up only if needed. */
function* matches(cache: Cache, query: string, terms: string[][]): Generator<number[]> {
  if (terms.length === 0) {
    yield idsFrom(cache, 'passages WHERE instr(text, ?)', query);
    return;
  }
  const matching = (expression: string): number[] => idsFrom(cache, 'words WHERE words MATCH ?', expression);
  yield matching(phrase(terms.flat()));
  yield matching(prefix(terms.flat()));
  if (terms.length === 1) return;
  yield matching(terms.map(prefix).join(' '));

  // Last come chats that have all the terms, but in different messages.
  const byTerm = terms.map((term) => matching(prefix(term))).sort((a, b) => a.length - b.length);
  const chats = byTerm.map((ids) => new Set(ids.map(chatOf))).reduce((a, b) => a.intersection(b));
  yield (byTerm[0] ?? []).filter((id) => chats.has(chatOf(id)));
}

const rankOf = (id: number): number => (isTitle(id) ? 0 : isAside(id) ? 2 : 1);

/** Among equal matches, names come before messages and those before tool work; then newer chats first. */
function* ranked(cache: Cache, ids: number[]): Generator<[ChatRow, number[]]> {
  for (const rank of [0, 1, 2]) {
    const byChat = Map.groupBy(
      ids.filter((id) => rankOf(id) === rank),
      chatOf,
    );
    const chats = cache.all<ChatRow>(
      `SELECT ${CHAT_COLUMNS} FROM chats WHERE id IN (SELECT value FROM json_each(?)) ORDER BY modified DESC`,
      JSON.stringify([...byChat.keys()]),
    );
    for (const chat of chats) yield [chat, byChat.get(chat.id) ?? []];
  }
}

export function search(cache: Cache, text: string, limit: number, hidden: ReadonlySet<string>): SearchHit[] {
  const query = text.trim();
  if (!query) return [];
  const terms = termsOf(query);
  const marked = terms.length > 0 ? wordsPattern(terms) : literalPattern(query);
  const best = terms.length > 1 ? [wordsPattern([terms.flat()]), marked] : [marked];

  const hits: SearchHit[] = [];
  const taken = new Map<number, Set<number>>();
  for (const ids of matches(cache, query, terms)) {
    for (const [{ id: chat, file, title, cwd, modified }, passages] of ranked(cache, ids)) {
      if (hidden.has(file)) continue;
      const shown = taken.get(chat) ?? new Set();
      taken.set(chat, shown);
      for (const id of passages) {
        if (shown.size === HITS_PER_CHAT) break;
        if (shown.has(id)) continue;
        shown.add(id);
        const [passage] = cache.all<{ entry: string | null; text: string }>(
          'SELECT entry, text FROM passages WHERE id = ?',
          id,
        );
        if (!passage) continue;
        const snippet = snippetOf(passage.text, best, marked);
        if (hits.push({ file, title, cwd, modified, entryId: passage.entry, snippet }) === limit) return hits;
      }
    }
  }
  return hits;
}
