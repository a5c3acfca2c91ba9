const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** Only quotes are special, so that a Windows path keeps its backslashes. */
export function splitWords(line: string): string[] {
  const words = line.replaceAll(/\s\\\r?\n/g, ' ').match(WORD) ?? [];
  return words.map((word) => word.replaceAll(QUOTED, '$1$2'));
}

export function joinWords(words: string[]): string {
  const quote = (word: string): string => `"${word.replaceAll('"', `"'"'"`)}"`;
  return words.map((word) => (/^[^\s"']+$/.test(word) ? word : quote(word))).join(' ');
}
