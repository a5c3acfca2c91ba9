const LINE_OR_ANCHOR = /(?::\d+){1,2}$|#[\w-]*$/;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A per cent sign that is simply part of the name.
    return text;
  }
}

/** The paths that a mention may mean, the most literal first. */
export function pathsIn(mention: string): string[] {
  const literal = mention.replace(/^file:(?:\/\/(?:localhost)?)?(?:\/(?=[a-z]:))?/i, '');
  return [...new Set([literal, decoded(literal), decoded(literal).replace(LINE_OR_ANCHOR, '')])];
}

/** Whether a piece of code is worth looking for on disk. */
export function mayBePath(code: string): boolean {
  return (
    code.length < 500 &&
    /\p{L}/u.test(code) &&
    /[/\\]|\.\w{1,8}(?::\d+){0,2}$/.test(code) &&
    !/[\n*|<>]|^https?:/.test(code)
  );
}
