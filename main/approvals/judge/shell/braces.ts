const MOST_WORDS = 1000;
const ONE_GROUP = /^((?:\\.|[^\\{])*)\{((?:\\.|[^\\{}])*)\}(.*)$/s;

function choicesIn(body: string): string[] | null {
  const [, from, to] = /^(0|[1-9]\d{0,3})\.\.([1-9]\d{0,3})$/.exec(body) ?? [];
  if (from && to && +from <= +to)
    return Array.from({ length: +to - +from + 1 }, (_, step) => `${+from + step}`);
  const choices = [...`${body},`.matchAll(/((?:\\.|[^\\,])*),/gs)].map(([, choice = '']) => choice);
  return choices.length > 1 ? choices : null;
}

/** Expands `{a,b}` and `{1..3}`; null for nested braces and other forms. */
export function expandBraces(pattern: string): string[] | null {
  // A bare `{}` is find's and xargs's placeholder.
  if (pattern === '{}' || !pattern.replaceAll(/\\./gs, '').includes('{')) return [pattern];
  const [, before = '', body, after = ''] = ONE_GROUP.exec(pattern) ?? [];
  const choices = body === undefined ? null : choicesIn(body);
  const endings = choices && expandBraces(after);
  if (!choices || !endings || choices.length * endings.length > MOST_WORDS) return null;
  return choices.flatMap((choice) => endings.map((ending) => before + choice + ending)).filter(Boolean);
}
