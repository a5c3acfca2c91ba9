const LONGEST_FILE_NAME = 60;

export function shorten(text: string, longest: number): string {
  return text.length > longest ? `${startOf(text, longest)}…` : text;
}

/** A title as the name of a file on any system, without an ending. Empty if nothing of it can be used. */
export function fileNameFor(title: string): string {
  const name = title.replace(/[\p{Cc}\s\\/:*?"<>|…]+/gu, ' ');
  return startOf(name, LONGEST_FILE_NAME).replace(/^[. ]+|[. ]+$/g, '');
}

/** For long tables of names, written as text with spaces between. */
export function setOf(names: string): Set<string> {
  return new Set(names.trim().split(/\s+/));
}

/** Never half a character. */
function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}$/u, '');
}
