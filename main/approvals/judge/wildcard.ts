import { entryAt, entriesOf, under } from '../../common/disk';
import { MOST_ENTRIES } from './look-ups';

const TOKEN = /\\.|\[[!^]?\]?[^\]]*\]|./gsu;
const PLAIN_CLASS = /^\[([!^]?)((?:\d-\d|[a-z]-[a-z]|[A-Z]-[A-Z]|[\w. ])+)\]$/;

export function escapeWildcards(text: string): string {
  return text.replaceAll(/[\\*?[\]{},~]/g, '\\$&');
}

function unescapeWildcards(pattern: string): string {
  return pattern.replaceAll(/\\(.)/gs, '$1');
}

function hasWildcard(pattern: string): boolean {
  return (pattern.match(TOKEN) ?? []).some((token) => /^([*?]|\[.+)$/s.test(token));
}

type Step = '*' | ((character: string) => boolean);

function stepFor(token: string): Step | null {
  if (token === '*') return '*';
  if (token === '?') return () => true;
  if (!/^\[./s.test(token)) return (character) => character === unescapeWildcards(token);
  const [, negated, members] = PLAIN_CLASS.exec(token) ?? [];
  if (!members) return null;
  const ranges = members.match(/.-.|./g) ?? [];
  return (character) =>
    ranges.some((range) => character >= range.charAt(0) && character <= range.slice(-1)) === !negated;
}

/**
 * Tests one name against a shell wildcard; null for a kind of wildcard that is not understood.
 * A regular expression would do, but a pattern full of stars could then hold up the app.
 */
export function nameMatcher(pattern: string): ((name: string) => boolean) | null {
  const steps = (pattern.match(TOKEN) ?? []).map(stepFor);
  if (!steps.every((step) => step !== null)) return null;
  return (name) => {
    const characters = Array.from(name);
    let [next, star, resume] = [0, -1, 0];
    for (let at = 0; at < characters.length;) {
      const step = steps[next];
      if (step === '*') [star, resume] = [next++, at];
      else if (step?.(characters[at] ?? '')) [next, at] = [next + 1, at + 1];
      else if (star >= 0) [next, at] = [star + 1, ++resume];
      else return false;
    }
    return steps.slice(next).every((step) => step === '*');
  };
}

/** The words that the shell would put in a pattern's place, and the folders that it would look into. */
export async function expandWildcards(
  pattern: string,
  folder: string,
): Promise<{ words: string[]; listed: string[] } | null> {
  const literal = [unescapeWildcards(pattern)];
  if (!hasWildcard(pattern)) return { words: literal, listed: [] };
  const segments = pattern.split('/');
  const listed: string[] = [];
  let paths = [''];
  let visited = 0;
  for (const [index, segment] of segments.entries()) {
    const slash = index < segments.length - 1 ? '/' : '';
    if (!hasWildcard(segment)) {
      paths = paths.map((path) => path + unescapeWildcards(segment) + slash);
      continue;
    }
    const matches = nameMatcher(segment);
    if (!matches) return null;
    const seesHidden = /^\\?\./.test(segment);
    const next: string[] = [];
    for (const path of paths) {
      listed.push(under(folder, path));
      // Before bash 5.2, which includes the one on macOS, `.*` matches the parent folder too.
      const names = ['..', ...(await entriesOf(under(folder, path))).map(({ name }) => name)];
      if ((visited += names.length) > MOST_ENTRIES) return null;
      for (const name of names) {
        if ((seesHidden || !name.startsWith('.')) && matches(name)) next.push(path + name + slash);
      }
    }
    paths = next;
  }
  const entries = await Promise.all(paths.map((path) => entryAt(under(folder, path))));
  const words = paths.filter((_, index) => entries[index]).sort();
  return { words: words.length > 0 ? words : literal, listed };
}
