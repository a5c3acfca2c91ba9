/** The bars and rules of a Markdown table that has been put on one line. */
const TABLE_LINES = / ?\|(?:[ :-]*\|)* ?/g;
const TABLE_RULE = /\| ?:?-+:? ?\|/;

/** A short piece of Markdown, already on one line, as it would be read out. */
export function withoutMarks(line: string): string {
  return line
    .replaceAll(/\*\*|```\w* ?|`+|(?<=^| )#{1,6} /g, '')
    .replaceAll(TABLE_LINES, TABLE_RULE.test(line) ? ' · ' : '$&')
    .replaceAll(/^ · | · $/g, '')
    .replaceAll(/!?\[([^\]]*)\]\([^)]*\)/g, '$1');
}
