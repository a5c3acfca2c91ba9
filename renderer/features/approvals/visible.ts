/** Spells out the characters that would hide text or turn it around, so that what is read is what runs. */
export function visible(text: string): string {
  return text.replaceAll(
    /(?![\t\n]|\r\n)[\p{Cc}\p{Bidi_Control}\u200b\u2028\u2029\u2060\ufeff]/gu,
    (character) => `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`,
  );
}
