/** What comes along when a key is copied from a web page, a request header or a shell profile. */
const INVISIBLE = /[\u200b-\u200d\u2060\ufeff]/g;
const LABEL = /^(?:Bearer\s+|(?:export\s+)?[A-Z_]+(?:KEY|TOKEN)\s*=\s*)/;
const QUOTED = /^["'“‘](.*)["'”’]$/;

/** The key within what was pasted, or null if no request header could carry it. */
export function keyIn(pasted: string): string | null {
  const key = pasted.replace(INVISIBLE, '').trim().replace(LABEL, '').replace(QUOTED, '$1');
  return /^[!-~]+$/.test(key) ? key : null;
}

/** In a stored key, Pi expands `$NAME` and runs what follows a leading `!` as a command. */
export function asLiteral(key: string): string {
  return key.replace(/\$|^!/g, (mark) => `$${mark}`);
}

/** Providers quote a key that they refuse, whole or with its middle starred out. */
export function withoutKey(text: string, key: string): string {
  return (key ? text.replaceAll(key, '…') : text).replace(/[\w-]{0,40}\*{3,}[\w-]*/g, '…');
}
